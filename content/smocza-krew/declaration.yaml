forms:
  declaration:
    title: Deklaracja
    note: Wypełnia władca, co rundę. Przy każdym teście wpisz składniki premii, a w uwagach opisz działanie fabularnie.
    pages: 4
    copies: players
    body:
      - fields: [{label: Królestwo, width: 3}, {label: Władca, width: 3}, Runda]
      - fields:
          - {label: "Temat wiadomości, np. „Tyberia runda 1”"}
          - {label: Adres MG, text: "{mail_address}"}
      - text: |
          **AUTO**: dzieje się samo. **DEK**: deklaracja władcy. **BOH**: akcja bohatera. **Plus**: można dopłacić.
          **Minus**: nie w zbuntowanej prowincji.
        small: true

      - heading: "{phases.income.number:n}. {phases.income.name}"
        note: "{phases.income.tags}"
      - fields: [{label: "Prowincje, które płacą zwykły podatek", width: 4}, Suma Bogactwa]
      - grid:
          - {label: Bohater, width: 2}
          - Prowincja
          - Ludność
          - {label: Zarządzanie, width: 1.2}
          - {label: Kara, width: 0.7, text: "−{tax_penalty:n}"}
          - Premia
          - {label: ST, width: 0.7, text: "{standard_target:n}"}
          - {label: "Bogactwo × {tax_multiplier:n}", width: 1.4}
        title: Zwiększone podatki
        rows: 2
      - fields: [Uwagi]

      - heading: "{phases.trade.number:n}. {phases.trade.name}"
        note: "{phases.trade.tags}"
      - grid: [{label: Partner, width: 2}, Jego KOH, Z ulepszeń, Cło, Zysk, {label: Uwagi lub zerwanie kontraktu, width: 3}]
        rows: 4

      - heading: "{phases.opening.number:n}. {phases.opening.name}"
      - columns:
          - [{grid: [{label: Bohater, width: 3}, Prowincja], rows: 3}]
          - [{grid: [{label: Bohater, width: 3}, Prowincja], rows: 3}]
      - fields: [Złoto z poprzedniej rundy, {label: Blokady handlu, width: 3}]
      - fields: [Złoto i oddziały przekazane innym]
      - fields: [Uwagi]

      - heading: "{phases.events.number:n}. {phases.events.name}"
        note: "{phases.events.tags}"
        new_page: true
      - grid: [{label: Wydarzenie, width: 3}, {label: Prowincje dające Wpływ, width: 2}, Potrzeba, Zebrano]
        rows: 3
      - grid:
          - {label: Bohater, width: 2}
          - Prowincja
          - Ludność
          - {label: Dyplomacja, width: 1.2}
          - Dopłata
          - {label: Kara, width: 0.7, text: "−{persuasion_penalty:n}"}
          - Premia
          - {label: ST, width: 0.7, text: "{standard_target:n}"}
        title: Zjednywanie ludności
        rows: 2
      - fields: [Uwagi]

      - heading: "{phases.spells.number:n}. {phases.spells.name}"
        note: "{phases.spells.tags}"
      - grid:
          - {label: Czar, width: 2}
          - {label: Mag, width: 1.6}
          - Prowincja
          - {label: Cena, width: 0.7}
          - Mądrość
          - {label: Ludność / Bogactwo, width: 1.1}
          - Dopłata
          - {label: Premia, width: 0.9}
          - {label: ST, width: 0.7}
        rows: 2
      - fields: [{label: Czary na ręce, width: 2}, Czary odrzucone]
      - fields: [Uwagi]

      - heading: "{phases.marches.number:n}. {phases.marches.name}"
        note: "{phases.marches.tags}"
      - grid:
          - {label: Oddziały, width: 3}
          - Z pola
          - Na pole
          - {label: Szlak desantu, width: 1.6}
          - {label: Ruch wojenny, tick: true}
          - {label: Bohaterowie i ich pozycje, width: 3}
        rows: 7
      - fields: ["Wspólny atak: z kim i na które pole", Kto bierze zdobyte pole]
      - fields: [Uwagi]

      - heading: "{phases.levies.number:n}. {phases.levies.name}"
        note: "{phases.levies.tags}"
        new_page: true
      - grid:
          - {label: Prowincja, width: 1.1}
          - {label: Oddziały, width: 1.8}
          - {label: Bohater, width: 1.6}
          - {label: Cena, width: 0.8}
          - Ludność
          - Sztuka Wojenna
          - Dopłata
          - {label: Kara, width: 0.7}
          - {label: Premia, width: 0.9}
          - {label: ST, width: 0.6, text: "{standard_target:n}"}
        rows: 5
        height: 9
      - fields: [Uwagi]

      - heading: "{phases.building.number:n}. {phases.building.name}"
        note: "{phases.building.tags}"
      - grid:
          - {label: Prowincja, width: 1.1}
          - {label: Budynki, width: 2.1}
          - {label: Bohater, width: 1.6}
          - {label: Cena, width: 0.8}
          - Ludność
          - {label: Zarządzanie, width: 1.4}
          - Dopłata
          - {label: Premia, width: 0.9}
          - {label: ST, width: 0.6, text: "{standard_target:n}"}
        rows: 5
        height: 9
      - fields: [Uwagi]

      - heading: "{phases.spying.number:n}. {phases.spying.name}"
        note: "{phases.spying.tags}"
      - grid:
          - {label: Bohater, width: 1.8}
          - {label: Prowincje, width: 1.6}
          - {label: Dodatkowe zadanie i jego cel, width: 2.8}
          - {label: Dyplomacja, width: 1.2}
          - Dopłata
          - Premia
        rows: 2
        height: 10
      - fields: [Uwagi]

      - heading: "{phases.upgrading.number:n}. {phases.upgrading.name}"
        note: "{phases.upgrading.tags}"
      - grid:
          - {label: Ulepszenie, width: 2.2}
          - {label: Sposób, width: 1.2}
          - {label: Bohater, width: 1.6}
          - {label: Prowincja, width: 1.15}
          - {label: Wdrożenie, width: 1.2}
          - Mądrość
          - Dopłata
          - {label: Premia, width: 0.9}
          - {label: ST, width: 0.7}
        rows: upgrade_ways
        height: 10
      - fields: [Uwagi]

      - heading: "{phases.upgrading.number:n}. Posiadane ulepszenia"
        note: zaznacz wszystkie, w każdej deklaracji
        new_page: true
      - each: branches
        as: domain
        across: 3
        body:
          - grid: [{label: "{domain.name}", width: 6, text: "{name}"}, {label: Mam, tick: true}]
            each: upgrades
            where: branch == domain
            height: 6.5

      - heading: "{phases.revolts.number:n}. {phases.revolts.name}"
        note: "{phases.revolts.tags}"
      - grid:
          - Prowincja
          - {label: Bohater, width: 2}
          - {label: Zarządzanie / Dyplomacja, width: 1.4}
          - Dopłata
          - Premia
          - {label: Ludność do przebicia, width: 1.2}
          - {label: Oddziały do pacyfikacji, width: 1.3}
        rows: 3
      - fields: [Uwagi]

      - heading: "{phases.opinion.number:n}. {phases.opinion.name}"
        note: "{phases.opinion.tags}"
      - grid: [{label: "Poparcie: kapitan", width: 3}, Prowincja, Dyplomacja, Ludność, Wpływ, Premia]
        rows: 1
        height: 10
      - grid:
          - {label: "Propaganda: kapitan", width: 2.2}
          - {label: Gdzie, width: 1.4}
          - {label: O kim, width: 1.4}
          - {label: Chwali, width: 0.8, tick: true}
          - {label: Oczernia, tick: true}
          - {label: Dyplomacja, width: 1.3}
          - Dopłata
          - {label: Wpływ, width: 0.9}
          - {label: Premia, width: 0.9}
        rows: 1
        height: 10
      - fields: [Cel propagandy]
      - fields: [Uwagi]

      - heading: Bilans złota
        note: wydatki licz razem z dopłatami
      - grid: [Prowincje, Zwiększone podatki, Handel, Z poprzedniej rundy, Od innych królestw, Przychody razem]
        rows: 1
        height: 12
      - grid: [Czary, Zaciąg, Budowa, Szpiedzy, {label: Ulepszenia, width: 1.1}, Bunty, Inne, {label: Wydatki razem, width: 1.4}, {label: Zostaje, width: 1.2}]
        rows: 1
        height: 12
