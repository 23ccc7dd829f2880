# Counts that the rules do not give are only a supply to print.
tokens:
  black:
    name: Czarne żetony
    note: "Kapłani. Na początku gry wykładasz {priests_at_start:n}; reszta to zapas."
    icon: hood
    colour: "#222222"
    filled: true
    copies: priests_at_start + 8
  red: {name: Czerwone żetony, note: Bestie., icon: beast, colour: "#9b1f1f", filled: true, copies: 8}
  white: {name: Białe żetony, icon: spark, colour: "#555555", copies: 16}
  seal:
    name: Żetony pieczęci
    note: "Każdy liczy się za {full_seal}."
    icon: seal
    colour: "#555555"
    size: 25
    copies: altar_count
  altar: {name: Żetony ołtarzy, icon: skull, colour: "#55306e", filled: true, size: 25, copies: altar_count}
  fire: {name: Żetony ognia, icon: flame, colour: "#b8480c", size: 18, copies: 36}
  inferno: {name: Żetony pożogi, icon: inferno, shape: hex, filled: true, size: 28, copies: 12}
  influence: {name: Żetony wpływu, icon: shield, colour: "#7a5c10", shape: square, size: 18, copies: 54}
  catapult:
    name: Katapulty
    icon: catapult
    colour: "#1f4f86"
    filled: true
    copies: siege_engines.catapult.pieces
  crossbow:
    name: Duże kusze
    icon: crossbow
    colour: "#1f4f86"
    filled: true
    copies: siege_engines.crossbow.pieces
  trebuchet:
    name: Trebiusz
    icon: trebuchet
    colour: "#1f4f86"
    filled: true
    copies: siege_engines.trebuchet.pieces
  ayana: {name: Ayana, icon: ayana, colour: "#2f6138", filled: true, size: 25, copies: 1}
  margath: {name: Margath, icon: dragon, colour: "#9b1f1f", filled: true, size: 32, copies: 1}
