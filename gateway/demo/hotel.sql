create table rooms (id integer primary key, number text not null, rate integer not null, status text not null default 'clean');
create table menu (id text primary key, name text not null, aliases text not null, price integer not null);
create table guests (id integer primary key, name text not null);

-- A booking holds its room for the nights from first_night up to, but without, the day of leaving.
create table bookings (
    id integer primary key,
    guest integer not null references guests,
    room integer not null references rooms,
    first_night text not null,
    leaving text not null
);
create table stays (room integer primary key references rooms, guest integer not null unique references guests);

-- The open bill of each occupied room. Payments and discounts are negative.
create table charges (id integer primary key, room integer not null references rooms, what text not null, qty integer not null, amount integer not null);
create table jobs (id integer primary key, room integer not null references rooms, what text not null);

insert into rooms (id, number, rate) values
    (1, '1', 6000), (2, '2', 6000), (3, '3', 6000), (4, '4', 6000), (5, '5', 6000), (6, '6', 6000),
    (101, '101', 9000), (102, '102', 9000), (103, '103', 9000), (104, '104', 9000), (105, '105', 9000), (106, '106', 9000);

insert into menu values
    ('karahi', 'Chicken Karahi', 'karahi,کڑاہی', 1400), ('biryani', 'Chicken Biryani', 'biryani,بریانی', 650),
    ('daal', 'Daal Chana', 'daal,دال', 450), ('naan', 'Naan', 'نان', 60), ('roti', 'Roti', 'chapati,روٹی', 30),
    ('club-sandwich', 'Club Sandwich', '', 700), ('egg-sandwich', 'Egg Sandwich', '', 450),
    ('tea', 'Tea', 'chai,چائے', 150), ('coffee', 'Coffee', '', 350), ('water', 'Mineral Water', 'water,pani,پانی', 100);

insert into guests values
    (1, 'Ayesha Khan'), (2, 'John Smith'), (3, 'John Carter'), (4, 'Bilal Ahmed'), (5, 'Mei Lin'), (6, 'Sara Malik');

insert into stays values (4, 1), (104, 2), (2, 5);
insert into bookings (guest, room, first_night, leaving) select guest, room, :today, date(:today, '+2 days') from stays;
insert into charges (room, what, qty, amount) select room, 'Night', 2, 2 * rate from stays join rooms on rooms.id = room
