# Known answers of `rulebinder resolve GAME CALL --json`, from a separate exact implementation of the same rulings.

smocza-krew:
  - call: 'check bonus=14 target=17 roll=9'
    results: {total: 23, margin: 6, success: true}
  - call: 'check bonus=13 target=10 roll=1'
    results: {success: false}
  - call: 'check bonus=7 target=10'
    odds: {success: {"true": 0.8}}
  - call: 'revolt population=5 gold=2 hero=0'
    odds: {success: {"true": 0.7}}
  - call: 'pacify population=6 units=3'
    odds: {success: {"true": 0.784}}
  - call: 'contest actor=9 opponent=3'
    odds: {success: {"true": 0.84}}
  - call: 'duel a=6 b=4 second_a=0 second_b=0'
    results: {win_chance: 0.778499219}
  - call: 'duel a=5 b=5 second_a=4 second_b=0'
    results: {win_chance: 0.670212766}
  - call: 'pyramid first=2 second=1 third=0'
    results: {allowed: true}
  - call: 'pyramid first=2 second=2 third=0'
    results: {allowed: false}
  - call: 'battle attacker.cavalry=1 defender.cavalry=1'
    odds: {winner: {attacker: 0.137931034, defender: 0.137931034, none: 0.724137931}}
  - call: 'battle attacker.ships=2 defender.ships=1'
    odds: {winner: {attacker: 0.885204082, defender: 0.068877551, none: 0.045918367}}
  - call: 'battle attacker.archers=10 defender.cavalry=10'
    odds: {winner: {attacker: 0.749545551, defender: 0.197036559, none: 0.053417889}}
  - call: 'battle attacker.cavalry=10 defender.infantry=10'
    odds: {winner: {attacker: 0.916665405, defender: 0.069204266, none: 0.01413033}}
  - call: 'battle attacker.infantry=10 defender.archers=10'
    odds: {winner: {attacker: 0.57506317, defender: 0.413854545, none: 0.011082285}}
  - call: 'battle attacker.cavalry=3 defender.infantry=1 defender.archers=1 defender.militia=true defender.fort=castle'
    odds: {winner: {attacker: 0.176709143, defender: 0.772096746, none: 0.05119411}}
  - call: 'battle attacker.cavalry=2 defender.archers=1 defender.militia=true defender.fort=fort defender.command=2'
    odds: {winner: {attacker: 0.160236831, defender: 0.732232249, none: 0.10753092}}
  - call: 'battle attacker.cavalry=7 defender.infantry=2 defender.archers=2 defender.militia=true "defender.heroes=[{war: 3, prowess: 6, position: front}]"'
    odds: {winner: {attacker: 0.673174239, defender: 0.166402188, none: 0.160423573}}

popioly-przeszlosci:
  - call: 'test_highest attribute=3 modifier=-1 target=3'
    odds: {success: {"true": 0.75}}
  - call: 'test_highest attribute=1 modifier=-2 target=2'
    odds: {success: {"true": 0.0}}
  - call: 'test_count attribute=4 modifier=0 needed=2 target=3'
    odds: {success: {"true": 0.6875}}
  - call: 'test_sum attribute=3 modifier=0 target=8'
    odds: {success: {"true": 0.5}}
  - call: 'sealing spirit=2'
    odds: {tokens: {"0": 0.01953125, "1": 0.1171875, "2": 0.27734375, "4": 0.5859375}}
  - call: 'sealing spirit=2 rolls=[1,2,3,2]'
    results: {tokens: 2, influence: 2}
  - call: 'firefighting body=3 mind=2 fires=2'
    odds: {success: {"true": 0.84375}}
  - call: 'sale city=riverwatch kind=weapon value=5'
    results: {price: 3}
  - call: 'sale city=dawnsmoor kind=equipment value=5'
    results: {price: 3}
  - call: 'sale city=forge kind=armour value=5'
    results: {price: 5}

lowcy-smokow:
  - call: 'score runes=2 skulls=3 numbers=1 shields=7 xp=11'
    results: {points: 41}
  - call: 'advance start=1 end=12 trenloe=false'
    results: {cost: 74}
  - call: 'advance start=1 end=12 trenloe=true'
    results: {cost: 63}

shturm-zamka:
  - call: 'scrolls rolls=[1,2]'
    results: {count: 2}
  - call: 'scrolls'
    odds: {count: {"1": 0.027777778, "2": 0.083333333, "3": 0.138888889, "4": 0.194444444, "5": 0.25, "6": 0.305555556}}
