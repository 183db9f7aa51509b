# "checkout 4": settle the bill, end the stay, and have the room made up.
checkout {
  "goal": "Take the payment, check a guest out and tell housekeeping",
  "say": { "checkout {room}", "full checkout for room {room}" },
  "input": { "room": "Room" }
}
chain {
  room_bill with { room: $input.room } => bill
  if ("$bill.due > 0") { record_payment with { room: $input.room, amount: $bill.due } }
  check_out with { room: $input.room }
  parallel {
    set_room_status with { room: $input.room, status: "dirty" }
    send_notification with { to: "housekeeping", message: "Room {$input.room.number} is free" }
  }
}
