sheets:
  setup:
    title: Przygotowanie stołu
    pages: 2
    copies: 1
    body:
      - checklist:
          - Rozłóż planszę. Ustaw żetony czaszek, liczb i tarcz według mapy obozów z drugiej strony.
          - text: "Wylosuj oddziały bandytów, razem {bandit_cards:acc} stworów z Kultu Runów, i połóż je na polach z numerami."
            unless: base-only
          - text: Obok planszy połóż żółtą i niebieską talię stworów z Wyspy Strachu.
            unless: base-only
          - text: "Pola oddziałów bandytów zostaw puste. Miasta mają [mniej kart](#market_setup)."
            variant: base-only
          - Wyjmij Margatha z czerwonej talii i połóż go przy obozie w lewym dolnym rogu.
          - "Rozdziel przedmioty: Broń (także Broń/Pancerz), Pancerze, Runy, Artefakty. Potasuj każdy stos."
          - Wyłóż zakryte karty na targowiska. Frostgate zaopatrz na końcu.
          - text: Towarzyszy z Piasków Al-Kalim odłóż do pudełka.
            unless: base-only
          - "Podziel towarzyszy na tańszych (koszt {cheap_from}–{cheap_to}) i droższych ({dear_from}–{dear_to}). Obsadź tawerny."
          - "Daj każdemu graczowi kartę postaci, {start_gold:acc} i K12 ustawioną na {start_level}."
          - "Postaw figurki w {cities.vynelvale.name}. Miej pod ręką K10."
        title: Krok po kroku
      - table: cities
        title: Targowiska i tawerny
      - heading: Ustalenia przed grą
        note: Tego oryginał nie podaje
      - fields: [Trudność testu Zwinności, {label: Oblężone miasta, width: 3}]
      - lines: 3
        title: Inne ustalenia

      - heading: Mapa obozów
        note: Brak jej w oryginale; zapiszcie własną
        new_page: true
      - grid:
          - {label: Obóz, text: "{name}", width: 2}
          - {label: Zielone, text: "{green:n}", width: 2}
          - {label: Żółte, text: "{yellow:n}", width: 2}
          - {label: Niebieskie, text: "{blue:n}", width: 2}
          - {label: Pole na mapie, width: 6}
          - {label: Teren, width: 3}
        title: Bandyci (po żetonie tarczy na każdą kartę)
        each: bandit_camps
      - columns:
          - - grid: [{label: Pole na mapie, width: 3}, {label: Teren, width: 2}, Tarcze]
              title: Orkowie (zacznij od herszta)
              rows: ceil(spare_orc_camps / 2)
          - - grid: [{label: Pole na mapie, width: 3}, {label: Teren, width: 2}, Tarcze]
              title: Orkowie, ciąg dalszy
              rows: floor(spare_orc_camps / 2)
      - space: 88
        title: Szkic rozstawienia

  hero:
    title: Arkusz Łowcy
    copies: players
    body:
      - fields: [Gracz, Postać]
      - track: "Poziom i koszt awansu (Trenloe Silny płaci o {trenloe_discount} mniej)"
        each: levels
        where: level > start_level
        label: "{level:roman}"
        note: "{cost}"
      - heading: Ekwipunek
      - columns:
          - - grid: [{label: Miejsce, text: "{name}", width: 4}, {label: Przedmiot, width: 5}]
              each: slots
              where: places == 1
          - - grid: ["{slots.rune.name}"]
              rows: slots.rune.places
              height: 9.6
          - - grid: ["{slots.elixir.name}"]
              rows: slots.elixir.places
            - grid: ["{slots.accessory.name}"]
              rows: slots.accessory.places
        widths: [3, 2, 2]
      - heading: Towarzysze
        note: "Łączny koszt do {companion_limit:gen}"
      - grid: [{label: Towarzysz, width: 3}, Koszt, {label: Broń, width: 3}, {label: Pancerz, width: 3}, {label: Artefakt, width: 3}]
        rows: 6
      - heading: Sakiewka i trofea
        note: "Na start {start_gold}"
      - grid:
          - {label: Złoto, width: 3}
          - {label: PD, width: 3}
          - {label: Smocze runy, width: 2}
          - {label: Czaszki, width: 2}
          - {label: Liczby, width: 2}
          - {label: Tarcze, width: 2}
        rows: 1
        height: 24

  score:
    title: Wyniki turnieju
    copies: 1
    body:
      - fields: [Data, {label: Mapa obozów lub wariant, width: 3}]
      - checklist:
          - "{runes_to_end} oprócz Margatha"
          - Ostatni obóz bandytów
          - Ostatni obóz orków
        title: Co zakończyło grę
        across: 3
      - grid: [{label: Zdobycz, width: 2}, Łowca, Łowca, Łowca, Łowca]
        title: Punkty
        height: 14
        rows:
          - Imię
          - "Smocze runy (z Margathem) × {rune_points:n}"
          - "Żetony czaszek × {skull_points:n}"
          - "Żetony liczb × {number_points:n}"
          - "Żetony tarcz × {shield_points:n}"
          - "Każde pełne {xp_batch} × {xp_points:n}"
          - "**Razem**"
      - grid: [{label: Kryterium, width: 2}, Łowca, Łowca, Łowca, Łowca]
        title: Przy remisie, po kolei
        unless: solo
        height: 11
        rows:
          - Pokonane smoki (z Margathem)
          - Żetony tarcz
          - "**Miejsce**"
      - text: Jeśli żetony tarcz też nie rozstrzygają, nagroda jest wspólna.
        unless: solo
      - fields: [Najlepszy Łowca Smoków]
        unless: solo
      - text: Na każdą partię przeznacz jedną kolumnę.
        variant: solo

  solo:
    title: Łowy w pojedynkę
    variant: solo
    copies: 1
    body:
      - excerpt: solo_roll
      - table: solo_events
      - grid:
          - {label: Data, width: 3}
          - {label: Postać, width: 5}
          - {label: Runy, width: 2}
          - {label: Czaszki, width: 2}
          - {label: Liczby, width: 2}
          - {label: Tarcze, width: 2}
          - {label: PD, width: 2}
          - {label: Wynik, width: 2}
          - {label: Rekord, width: 2, tick: true}
        title: Księga rekordów
        rows: 12
        height: 9
      - text: |
          Wynik: runy × {rune_points:n} + czaszki × {skull_points:n} + liczby × {number_points:n} + tarcze ×
          {shield_points:n} + {xp_points:n} za każde pełne {xp_batch}.
        small: true
