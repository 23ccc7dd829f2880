decks:
  camps:
    title: Obozy
    size: poker
    back: {title: Obóz, icon: tent}
    from: bandit_camps
    card:
      kind: Bandyci
      icon: tent
      rule: bandit_attack
      text: |
        Stwory {bandit_source}; cały oddział, od najsłabszego. Za każdego żeton tarczy i {bandit_xp}, za ostatniego też
        żeton liczby.

        Przegrana: tracisz {bandit_loss} i cofasz się do najbliższego wolnego miasta.
      figures:
        - {label: Zielone, text: "{green:n}"}
        - {label: Żółte, text: "{yellow:n}"}
        - {label: Niebieskie, text: "{blue:n}"}
      fields: [Pole]
    cards:
      - id: chief
        name: Obóz herszta
        kind: Orkowie
        icon: chief
        colour: "#6b2a22"
        rule: chief_camp
        text: |
          Najpierw Margath, bez ucieczki. Potem szturm jak na każdy obóz orków albo odwrót: Percepcja {retreat_target}
          (porażka: {retreat_wounds} i walka).

          Nie działa tu przekradanie się ani zaskoczenie.
        figures: &orc_gold
          - {label: Złoto za żółtego, text: "{yellow_gold:n}"}
          - {label: Za niebieskiego, text: "{blue_gold:n}"}
        fields: [Żetony tarcz]
      - id: orcs
        name: Obóz orków
        kind: Orkowie
        icon: skull
        colour: "#6b2a22"
        rule: orc_attack
        copies: spare_orc_camps - 1
        text: |
          Żółty wróg za każdy żeton tarczy, niebieski za żeton czaszki. Po żółtym możesz się wycofać.

          Przegrana: tracisz najdroższy przedmiot i cofasz się do najbliższego wolnego miasta.
        figures: *orc_gold
        fields: [Pole, Żetony tarcz]

  cities:
    title: Miasta
    size: poker
    total: 8
    back: {title: Miasto, icon: gate}
    from: cities
    card:
      kind: Miasto
      rule: trade
      text: |
        **Tawerna** na start: tańsi towarzysze {cheap}, drożsi {dear}. Mieści {tavern_limit:acc}.

        **Targowisko** na start, zakryte:
      figures:
        - {label: Broń, text: "{weapons:n}"}
        - {label: Pancerze, text: "{armour:n}"}
        - {label: Artefakty, text: "{artefacts:n}"}
        - {label: Runy, text: "{runes}"}

tokens:
  number:
    name: Żetony liczb
    note: Obozy bandytów.
    each: bandit_camps
    label: "{numeral:n}"
    filled: true
  skull:
    name: Żetony czaszek
    note: Obozy orków. Ich liczba nie jest znana, więc weź tyle żetonów, ile wymaga twoja mapa.
    icon: skull
    colour: "#6b2a22"
    filled: true
    copies: spare_orc_camps
  shield:
    name: Żetony tarcz
    note: "Na obozy bandytów potrzeba {bandit_cards:n}. Pozostałe to zapas dla orków."
    icon: shield
    shape: square
    size: 18
    copies: spare_shields
