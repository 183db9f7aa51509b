# An equipment depot: the app that the sentences in this folder are read against.
name: depot
timezone: Asia/Karachi

entities:
  Dock:
    match: [number]
    rows:
      - {id: d1, number: "1"}
      - {id: d2, number: "2"}
      - {id: d3, number: "3"}
      - {id: d4, number: "4"}
      - {id: d12, number: "12"}
      - {id: d12A, number: "12A"}
      - {id: d104, number: "104"}
      - {id: d105, number: "105"}
      - {id: d140, number: "140"}
  Item:
    match: [name, aliases]
    rows:
      - {id: helmet, name: Helmet, aliases: []}
      - {id: ladder, name: Ladder, aliases: [seerhi, سیڑھی]}
      - {id: rope, name: Rope, aliases: [rassi]}
      - {id: nylon-rope, name: Nylon Rope, aliases: []}
      - {id: tape, name: Duct Tape, aliases: []}
      - {id: red-paint, name: Red Paint, aliases: []}
      - {id: blue-paint, name: Blue Paint, aliases: []}
      - {id: nuts, name: Nuts and Bolts, aliases: []}
      - {id: wd40, name: WD 40, aliases: []}
      - {id: glue, name: Glue 500ml, aliases: []}
      - {id: battery, name: Battery, aliases: []}
      - {id: screwdriver, name: Screwdriver, aliases: []}
  Worker:
    match: [name]
    rows:
      - {id: nadia, name: Nadia Baig}
      - {id: kamran-butt, name: Kamran Butt}
      - {id: kamran-shah, name: Kamran Shah}
      - {id: zoe, name: Zoë D'Arcy}
      - {id: will, name: Will Fenwick}
      - {id: sana, name: Sana Mirza}
  Van:
    match: [plate]
    rows:
      - {id: v1, plate: KHA-2210}
      - {id: v2, plate: KHA-2201}
      - {id: v3, plate: LZB-871}

tools:
  send_items:
    params:
      qty: {type: number, default: 1}
      item: {type: entity, entity: Item}
      dock: {type: entity, entity: Dock}
    utterances: ["send {qty} {item} to dock {dock}", "{item} for dock {dock}", "dock {dock} mein {qty} {item} bhejo"]
  set_dock:
    params:
      dock: {type: entity, entity: Dock}
      state: {type: choice, options: {clear: [], dirty: [], out of use: [closed]}}
    utterances: ["mark dock {dock} {state}", "dock {dock} is {state}"]
  report_fault:
    params:
      dock: {type: entity, entity: Dock}
      what: {type: text}
    utterances: ["report fault at dock {dock} {what}", "dock {dock} problem {what}"]
  assign_van:
    params:
      van: {type: entity, entity: Van}
      worker: {type: entity, entity: Worker}
    utterances: ["assign {van} to {worker}"]
  move_load:
    params:
      from_dock: {type: entity, entity: Dock}
      to_dock: {type: entity, entity: Dock}
    utterances: ["move load from dock {from_dock} to dock {to_dock}", "shift {from_dock} to {to_dock}"]
  book_inspection:
    params:
      van: {type: entity, entity: Van}
      at: {type: moment}
    utterances: ["book inspection for {van} {at}"]
  cancel_inspection:
    params:
      van: {type: entity, entity: Van}
    utterances: ["cancel inspection for {van}"]
  record_deposit:
    params:
      worker: {type: entity, entity: Worker}
      amount: {type: number}
    utterances: ["{worker} paid {amount}", "record deposit {amount} from {worker}"]
  log_overtime:
    params:
      worker: {type: entity, entity: Worker}
      hours: {type: number, max: 12}
      rate: {type: number}
    utterances: ["overtime {worker} {hours} hours at {rate}"]
  no_show:
    params:
      worker: {type: entity, entity: Worker}
    utterances: ["{worker} did not come"]
  stock:
    params:
      item: {type: entity, entity: Item}
    utterances: ["stock of {item}", "how many {item} left"]
    read_only: true
  free_vans:
    params:
      dates: {type: date_range}
    utterances: ["free vans {dates}"]
    read_only: true
