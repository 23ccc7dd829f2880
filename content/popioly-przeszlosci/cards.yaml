decks:
  characters:
    title: Postacie
    size: 63x126
    total: 5
    back: {title: Postacie, icon: dragon}
    cards:
      - id: ayana
        name: Ayana
        kind: Święta Dziewica, towarzyszka
        icon: ayana
        colour: "#2f6138"
        rule: ayana_companion
        text: |
          Masz {ayana_spirit} do Ducha i {ayana_hand} do kart na ręce, ale o {ayana_slowdown} mniej
          (zostaje co najmniej {min_move_dice}).

          Raz na walkę Ayana ignoruje {ayana_armour}.

          **W pożodze** wybierz: pomijasz test i Ayana otrzymuje {ayana_burn:acc} albo wykonujesz go i Ayana leczy ci
          {ayana_heal:acc}.
        figures:
          - {label: Życie, text: "{ayana_life:n}"}
          - {label: Pancerz, text: "{ayana_armour:n}"}
      - id: roaming_priest
        name: Wędrowny kapłan
        kind: Kult Smoczego Bractwa
        icon: staff
        colour: "#55306e"
        rule: roaming_priest
        text: |
          Wydaj {encounter_cost:acc} i wybierz:

          **Złap.** Zdaj test inicjatywy (Motywacja {catch_motivation}).

          **Zabij.** Podstawowe fioletowe żetony, bez planszy walki. Po zwycięstwie zatrzymaj jego żeton. Gdy zbierze
          {escape_charges} {escape_charges|błyskawicę|błyskawice|błyskawic}, ucieka na losowy ołtarz (K4).
        figures:
          - {label: Życie, text: "{priest_life:n}"}
          - {label: Wpływ za złapanie, text: "{catch_reward:n}"}
          - {label: Wpływ za zabicie, text: "{kill_reward:n}"}
      - id: altar_priest
        name: Kapłan ołtarza
        kind: Kult Smoczego Bractwa
        icon: hood
        colour: "#55306e"
        rule: altar_priest
        text: |
          Walka: {altar_fight_cost}. Przewaga w teście inicjatywy zadaje mu {surprise_damage}. Fioletowe żetony z planszą,
          w akcie III o jeden więcej.

          **Moce** (koszt w błyskawicach):

          **{priest_powers.attack.bolts}:** {priest_powers.attack.effect}

          **{priest_powers.paralysis.bolts}:** {priest_powers.paralysis.effect}

          **{priest_powers.summons.bolts}:** {priest_powers.summons.effect}
        figures:
          - {label: Życie, text: "{priest_life:n}"}
          - {label: Nagroda, text: "żeton i {altar_priest_reward}"}
      - id: chapel_guards
        name: Obrońcy kaplicy
        kind: Kult Smoczego Bractwa
        icon: halberds
        rule: chapel_guards
        text: |
          Walczysz z nimi, gdy przed wejściem na pole ołtarza nie zdasz testu inicjatywy (bez przerzutu).

          Brązowe żetony. Ich obrażenia są magiczne i nie uleczysz ich do końca swojej tury.

          Po zwycięstwie weź {guards_reward} i wejdź na pole.
        figures:
          - {label: Życie, text: "{guards_life:n}"}
      - id: beast
        name: Bestia
        kind: Sługa Margatha
        icon: beast
        colour: "#9b1f1f"
        rule: beasts
        text: |
          Zaatakujesz ją dopiero po kapłanach z tego ołtarza.

          Odkrywaj talię walki aż do przeciwnika z symbolem smoka. Brązowe żetony z planszą. Po zwycięstwie weź
          nagrodę z jego karty.

          **Wieczna służba.** Po walce zawsze wtasuj kartę przeciwnika do talii.
        figures:
          - {label: Wpływ za pokonanie, text: "{beast_reward:n}"}

  cities:
    title: Miasta
    size: tarot
    total: 4
    from: cities
    back: {title: Miasta, icon: castle}
    card:
      kind: Rynek miejski
      rule: selling
      text: |
        **Talie do wyboru:** {draws}. Dobierz {market_draw:acc}, kup najwyżej {market_limit:acc}.

        **Skład rynku:** broń {stock_weapon}, pancerz {stock_armour}, ekwipunek {stock_equipment}, dobra {stock_goods}.

        **Zaokrąglenie** przy sprzedaży: {rounding}.
      figures:
        - {label: Płaci za broń, text: "{weapon}"}
        - {label: Płaci za pancerz, text: "{armour}"}
        - {label: Płaci za ekwipunek, text: "{equipment}"}
