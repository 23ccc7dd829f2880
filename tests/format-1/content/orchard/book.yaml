chapters:
  - chapter: work
    part: The harvest
    title: At work
    text: "{players} pickers share a motto: {motto}."
    new_page: true
    body:
      - rule: picking
        title: Picking
        summary: "{pick.rolls} against {target}"
        text: Roll {pick.rolls}. On {target} or more you pick a pear; otherwise it is a [windfall](#windfall).
        body:
          - table: crop
          - example: first_pear
            title: The first pear
            use: pick
            given: {skill: 1, tool: ladder, rolls: [2, 3]}
            expect: {total: 8, success: true}
            text: With a {tool.name} Ada rolls {rolls} and reaches {total}.
            erratum: {printed: {total: 6}, note: The leaflet forgot the ladder.}
          - claim: fair_odds
            use: pick
            given: {skill: 0}
            holds: success > 50%
            text: A beginner succeeds in {success} of tries.
      - rule: groping
        title: Picking in the dark
        variant: night
        replaces: picking
        text: Feel for the fruit, and add {edge}.
      - rule: wages
        title: Wages
        text: A picker earns {wage} a day, and {week} a week. See [](#picking).
      - example: first_day
        use: day
        given: {savings: 4}
        expect: {available: 7, spent: 2, left: 5}
        text: Ada goes home with {left}.
      - {rule: nap, title: The nap, unless: dusk, text: Rest after lunch.}
      - {rule: nest, title: The nest, audience: gm, text: "The crows hide {hoard}."}
      - {ruling: ties, title: Who wins a tie?, text: The youngest., why: The leaflet is silent.}
      - {contradiction: baskets, title: One basket or two?, text: One each., why: The leaflet says both.}
      - {erratum: old_wage, title: The wage, text: It was misprinted., printed: {wage: 3}}
      - {gap: winter, title: Winter, text: Nothing is said of frost., lines: 2}
      - table: weather
      - table: ground
      - {diagram: rows, width: 80}
  - chapter: pests
    title: Pests
    body:
      - example: dawn_raid
        use: raid
        given:
          attacker: {crows: 2}
          defender: {geese: 1, dogs: [{bite: 50%}]}
          rounds:
            - attacker: {hits: {crows: 1}}
            - attacker: {hits: {crows: 3}}
              defender: {hits: {geese: 1, dogs: 0}, saved: 1}
              note: The gate swings open.
          regrouped: {attacker: {crows: 1}}
        expect: {winner: attacker, attacker.survivors.crows: 2}
        text: The crows take the orchard.
      - example: bad_year
        use: blight
        given:
          map:
            - tree:2 tree pond
            - grass:4 grass -
        expect: {bursts: 1, leaps: 1, a2.burst: true, b1.count: 2}
        text: The blight spreads.
      - example: test_of_nerve
        use: trial
        given: {bonus: 1, needed: 7}
        expect: {passed: 50%}
        text: The chance is {passed}.
