decks:
  characters:
    title: Postacie
    size: tarot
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
          Masz {ayana_spirit} do Ducha i {ayana_hand} do kart na ręce, ale o {ayana_slowdown} mniej kości ruchu
          (co najmniej {min_move_dice}).

          Raz na walkę Ayana pomija {ayana_armour}.

          **W pożodze** pomiń test, a ona otrzyma {ayana_burn:acc}, albo go wykonaj, a uleczy ci {ayana_heal:acc}.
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

          **Złap.** Test inicjatywy, Motywacja {catch_motivation}.

          **Zabij.** Podstawowe fioletowe żetony, bez planszy walki. Po zwycięstwie zatrzymaj jego żeton. Gdy zbierze
          {escape_charges} {escape_charges|błyskawicę|błyskawice|błyskawic}, ucieka na losowy ołtarz (K4).
        figures:
          - {label: Życie, text: "{priest_life:n}"}
          - {label: "Wpływ: złap", text: "{catch_reward:n}"}
          - {label: "Wpływ: zabij", text: "{kill_reward:n}"}
      - id: altar_priest
        name: Kapłan ołtarza
        kind: Kult Smoczego Bractwa
        icon: hood
        colour: "#55306e"
        rule: altar_priest
        text: |
          Atak: {altar_fight_cost}. Przewaga w teście inicjatywy zadaje mu {surprise_damage}. Fioletowe żetony z planszą,
          w akcie III dodatkowy żeton. Po zwycięstwie zatrzymaj jego czarny żeton.

          Błyskawice:

          - {priest_powers.attack.bolts}: {priest_powers.attack.effect}
          - {priest_powers.paralysis.bolts}: {priest_powers.paralysis.effect}
          - {priest_powers.summons.bolts}: {priest_powers.summons.effect}
        figures:
          - {label: Życie, text: "{priest_life:n}"}
          - {label: Wpływ, text: "{altar_priest_reward:n}"}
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

          Odkrywaj talię walki aż do przeciwnika z symbolem smoka. Brązowe żetony z planszą. Po zwycięstwie weź też
          nagrodę z jego karty.

          **Wieczna służba.** Po każdej walce wtasuj tę kartę do talii.
        figures:
          - {label: Wpływ, text: "{beast_reward:n}"}

  cities:
    title: Miasta
    total: 4
    from: cities
    back: {title: Miasto, icon: castle}
    card:
      kind: Rynek
      rule: selling
      text: |
        **Dobierasz z talii:** {draws}. Kupujesz najwyżej {market_limit:acc}.

        **Sprzedajesz** po stawkach poniżej. Zaokrąglenie: {rounding}.
      figures:
        - {label: Broń, text: "{weapon}"}
        - {label: Pancerz, text: "{armour}"}
        - {label: Ekwipunek, text: "{equipment}"}
