restock {
  "goal": "Ship and label",
  "say": { "restock {crate}" },
  "input": { "crate": "Crate" }
}
chain {
  ship with { qty: 9, crate: $input.crate }
  label with { words: "restocked" }
}
