format: 1
title: The Orchard
language: en
encoding: windows-1250
translations: [pl]
players: 2-4
subtitle: A game of pears and crows
blurb: Pick the fruit before the crows do.
icon: pear
version: First harvest
accent: "#2f5d2a"
credits: Invented for Rulebinder's tests.
translators: Nobody yet

units:
  coin: coin | coins
  pear: {nom: pear | pears, gen: pear's | pears'}

values:
  wage: 2 coin
  target: 7
  edge: +1
  share: 50%
  fenced: true
  week: {computed: 5 * wage, type: coin, title: A week's pay}
  reach: {is: unknown, type: number, title: Reach}
  motto: {is: Shake gently, type: text, title: Motto}
  hoard: {is: 9, type: pear, audience: gm}

tables:
  tools:
    title: Tools
    note: Prices are fixed.
    group: "Shed {shed:roman}"
    columns:
      name: Tool
      cost: {title: Cost, type: coin}
      help: {title: Help, type: bonus, default: 0}
      shed: {type: number, hidden: true}
      rungs: {title: Rungs, type: number, many: true, optional: true}
    rows:
      - {id: basket, icon: pear, name: {nom: basket, gen: basket's}, cost: 1, shed: 1}
      - {id: ladder, name: ladder, cost: wage + 1, help: 2, shed: 2, rungs: [3, 5]}
  weather:
    title: Weather
    roll: d6
    columns: {name: Sky}
    rows:
      - {id: rain, roll: <3, name: Rain}
      - {id: cloud, roll: 3, name: Cloud}
      - {id: sun, roll: 4+, name: Sun}
  crop:
    title: Crop
    roll: pick.total
    chances: {skill: 0-1, tool: basket}
    columns: {name: Crop}
    rows:
      - {id: poor, roll: 2-6, name: Poor}
      - {id: rich, roll: 7+, name: Rich}
  ground:
    title: Ground
    columns: {name: Ground}
    rows: [{id: grass, name: Grass}, {id: tree, name: Tree}, {id: pond, name: Pond}]

terms:
  windfall:
    name: windfall
    text: Fruit that lies on the ground.
    rule: picking
    see: [wages]
    avoid: [dropping*]

variants:
  dusk:
    title: Dusk
    text: The light is failing.
    players: 2
    excludes: [noon]
    values: {reach: 30}
    rows: {tools: {basket: {cost: 2}}}
  night: {title: Night, requires: [dusk]}
  noon: {title: Noon, values: {reach: 50}}
