formulas:
  pick:
    title: Picking test
    inputs:
      skill: {title: Skill, type: number, min: 0, max: 3}
      tool: {title: Tool, type: tools, default: basket}
    dice:
      rolls: 2d6
    steps:
      aid: skill + tool.help
      total: {title: Total, is: sum(rolls) + aid}
      success: {title: Success, is: total >= target}
  sale:
    title: Sale
    inputs:
      pears: {title: Pears, type: pear}
    steps:
      price: {title: Price, is: floor(pears * share), type: coin}
  trial:
    inputs: {bonus: Bonus, needed: Needed}
    dice: {die: d10}
    steps: {passed: die + bonus >= needed}

ledgers:
  day:
    title: A day's work
    type: coin
    inputs:
      savings: {title: Savings, type: coin}
    lines:
      - {id: purse, group: Morning, title: Purse, income: savings}
      - {id: market, title: Market, text: "The grocer pays {price}.", use: sale, given: {pears: 7}, income: price}
      - {title: Picker, spend: wage}

battles:
  raid:
    title: Raid
    inputs:
      crows: {title: Crows, default: 0, min: 0}
      geese: {title: Geese, default: 0, min: 0}
      dogs: {title: Dogs, many: true, default: [], fields: {bite: {title: Bite, type: percent}}}
    steps:
      size: crows + geese
    troops:
      crows: {title: crows, count: crows, opening: 25%, attacks: {chance: 30%, times: 2}}
      geese: {title: geese, count: geese, attacks: [40%, 10%], absorbs: 1, regroups: false}
      dogs: {title: dogs, each: dogs, as: dog, attacks: dog.bite, hero: true}
    save: 25% if defending and fenced and size <= enemy.size else 0
    regroup: {winner: 50%, loser: 20%}
    absorption: once
    saves: after-absorption
    heroes_fall: false

spreads:
  blight:
    title: Blight
    terrain: ground
    counter: spots
    growth: 1
    immune: terrain == ground.pond
    burst: {title: Rot, icon: pear, at: 5, gives: 1}
    leap: {title: Spores, where: terrain == ground.tree, at: 3, gives: 1}
