quick_reference:
  title: At a glance
  pages: 2
  columns: 2
  body:
    - {heading: A turn, note: clockwise}
    - {excerpt: wages}
    - {excerpt: picking, summary: true, unless: night}
    - {table: tools, columns: [name, cost], where: cost > 0}
    - {text: Crows never sleep., small: true}
    - {odds: pick.success, title: By tool, rows: {skill: 0-1}, columns: {tool: [basket, ladder]}}
    - {odds: pick.success, given: {tool: ladder}, cases: [{title: Novice, given: {skill: 0}}]}

sheets:
  diary:
    title: Picker's diary
    note: One for each player
    pages: 3
    landscape: true
    copies: players
    body:
      - fields: [Picker, {label: Wage, width: 2, text: "{wage}"}]
      - {checklist: [Oil the gate., {text: Light a lamp., variant: dusk}], across: 2}
      - {track: Pears, from: 0, to: 10, start: 1, marks: [{at: target, text: Enough}]}
      - {track: Shed, each: tools, where: cost > 0, label: "{name}", note: "{cost}"}
      - {grid: [Day, {label: Done, tick: true}], rows: 2, numbered: 1, height: 7}
      - {grid: [Meal, Eaten], rows: [Breakfast, Supper]}
      - {grid: [{label: Tool, text: "{name}"}, Owner], each: tools, where: shed == 2}
      - {columns: [[lines: 2], [space: 15]], widths: [2, 1], new_page: true}
      - box: [text: Mind the wasps.]
      - {each: tools, as: tool, where: tool.cost > 0, across: 2, body: [text: "Hang up the {tool.name}."]}
      - {ruler: reach, steps: 2, label: Reach}
      - {picture: tree.png, width: 10, caption: The old tree}

forms:
  orders:
    title: Orders
    type: coin
    sender: head.name
    test: {chance: "chance(trial(bonus=bonus, needed=target).passed)", bonus: 0-3, target: 5-9}
    once: [{column: picker, unless_same: plot, otherwise: A picker works on one plot.}]
    same: [{column: trees, per: plot, otherwise: A plot has one number of trees.}]
    body:
      - section: head
        title: Farm
        columns:
          name: Name
          savings: {title: Savings, type: coin, default: 0}
        income: savings
      - {section: owned, title: Tools owned, choose: tools, across: 2}
      - section: jobs
        title: Jobs
        rows: 2
        height: 9
        notes: true
        columns:
          picker: {title: Picker, width: 2}
          plot: {title: Plot, optional: true}
          trees: {title: Trees, type: number, min: 1}
          bonus: {title: Bonus, type: bonus, is: 2 if tools.ladder in owned else 0}
          target: {title: Target, type: number, default: 7}
          load: {type: number, is: 3 * trees, hidden: true}
          price: {title: Price, type: coin}
        use: sale
        given: {pears: 3 * trees}
        income: price
        spend: wage if load > 0 else 0
        setbacks: [{title: If it hails, income: 0}]
        require: {holds: left >= 0, at: trees, otherwise: "You have only {available}."}
    sample:
      example: first_day
      sections:
        head: {name: Ada, savings: savings}
        owned: [ladder]
        jobs: [{picker: Bert, plot: North, trees: 2}]

decks:
  events:
    title: Events
    size: bridge
    total: 4
    copies: 1
    colour: "#5d2a2f"
    back: {title: Event, icon: pear, picture: tree.png, colour: "#2a2f5d"}
    cards:
      - id: gust
        name: Gust
        badge: "1"
        icon: pear
        kind: Weather
        text: Every ripe pear falls.
        figures: [{label: Wage, text: "{wage}"}]
        rule: wages
        copies: 3
        colour: "#444444"
      - {name: Your own, fields: [Title, {label: Effect, lines: 2}]}
  shed:
    title: Shed
    from: tools
    where: cost > 0
    card: {text: "It costs {cost}."}
  fruit:
    title: Fruit
    size: 50x70
    from: fruit.csv
    encoding: windows-1250
    total: 3
    columns: {name: Fruit, text: Taste, copies: Number, kind: Season, badge: Worth, icon: Sign, picture: Plate}
  visitors:
    title: Visitors
    from: visitors.xlsx
    sheet: Cards
    card: {picture: tree.png}

tokens:
  pear: {name: Pears, note: Keep them dry., icon: pear, size: 18, copies: 2 * players}
  tool: {name: Tools, each: tools, where: cost > 0, label: "{cost:n}", shape: hex, colour: "#8a5a1d", filled: true}

diagrams:
  rows:
    title: The rows
    note: Seen from above
    size: [10, 6]
    shapes:
      - {box: [0, 0, 10, 1], label: Hedge, style: shaded, colour: "#2f5d2a"}
      - {circle: [1, 2, 0.4], icon: pear, repeat: [3, 1], every: [2, 0]}
      - {hex: [8, 2, 0.6], style: solid}
      - {line: [0, 3, 10, 3], style: dashed}
      - {arrow: [1, 4, 4, 4]}
      - {distance: [9, 3, 9, 6], label: Far}
      - {at: [5, 5], label: Gate}
