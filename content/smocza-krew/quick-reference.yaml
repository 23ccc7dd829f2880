quick_reference:
  columns: 2
  body:
    - heading: Runda
    - table: phases
      columns: [number, name, tags]
    - text: |
        **AUTO** dzieje się samo, **DEK** wymaga deklaracji, **BOH** akcji bohatera. **Plus:** można dopłacić.
        **Minus:** nie w zbuntowanej prowincji. Każdy bohater ma {hero_actions:acc}; w jednej prowincji każdy robi
        co innego.
      small: true

    - heading: Złoto i Wpływ
    - text: |
        - Prowincja daje złoto (Bogactwo) **albo** Wpływ (Ludność), a zbuntowana nic. Złoto zostaje na później, Wpływ
          [przepada](#realm-events).
        - Udane podatki mnożą przychód prowincji przez {tax_multiplier}, a udane zjednywanie jej Wpływ przez
          {persuasion_multiplier}.
        - [Kontrakt](#contracts) płaci według karty partnera przez {contract_rounds:acc}. Wymaga szlaku; wojna go zrywa.
        - Przy [braku złota](#shortfall) MG tną dopłaty, a potem losowe działanie.

    - heading: Czary
    - text: |
        [Rzuca je](#cast) bohater o Mądrości co najmniej {mage_wisdom}. Co rundę dostajesz {spells_per_round:acc}, a na
        ręce mieścisz {hand_limit:acc}.

    - heading: Testy
    - text: |
        Rzut to {check.roll} + premia; {fumble} na kości zawsze zawodzi. Premia rośnie o tyle, ile skrzyń dopłacisz.
        Porażka przy podatkach, zjednywaniu, zaciągu i budowie grozi [rozruchami](#unrest).
    - table: tests

    - heading: Szpiedzy i bunty
    - text: |
        - [Misja szpiegowska](#spy) obejmuje {spy_reach:acc}. Każda broni się rzutem {contest.opponent_roll} + Ludność +
          Dyplomacja obecnego w niej bohatera.
        - [Tłumić](#calm) rzutem można bunt trwający od początku rundy.
        - [Pacyfikacja](#pacification): kość za oddział, jedna musi przebić Ludność. Ta spada potem o {pacify_loss}.
        - [Poparcie](#support): Dyplomacja + Ludność + Wpływ, bez złota.
    - table: spy_actions
      columns: [name, needs]

    - heading: Zaciąg i budowa
    - text: |
        Oddział kosztuje {unit_cost:acc}. Bez bohatera prowincja daje na rundę {levy_limit:acc} i {build_limit:acc}.
        Każdy taki sam budynek w prowincji podnosi cenę o {repeat_surcharge}.
    - table: buildings
      columns: [name, cost, short]

    - heading: Ulepszenia
    - table: levels
    - text: |
        Badania, zakup lub kradzież: w rundzie najwyżej {upgrade_ways} [sposoby](#gain-upgrade), każdy raz. Na wyższym
        poziomie dziedziny miej [mniej ulepszeń](#pyramid-rule) niż na niższym, chyba że tam masz komplet.

    - heading: Marsze
    - text: |
        Oddział przechodzi {march_range:acc}. Pole [mieści](#supply-rule) {supply_limit:acc}, a z koszarami więcej.
        W [desancie](#landing) statek wiezie {ship_capacity:acc}; statki muszą stać na całym szlaku.

    - heading: Bitwa
    - table: units
      columns: [name, strength, attacks, hit_chance]
    - text: |
        1. Obrońca dostaje {militia_size:acc} piechoty [pospolitego ruszenia](#militia), chyba że trwa bunt.
        2. Wyższe [Dowodzenie](#command-rule) daje {command_bonus} do wszystkich rzutów.
        3. W rundzie 0 strzelają łucznicy, potem walczą wszyscy naraz. [Rani](#attacks) {strike.roll} + Siła ≥
          {hit_target}. Siłą bohatera jest Waleczność.
        4. [Rany](#casualties): najpierw rzuty ochronne, potem osłona ({infantry_absorbs} na bitwę za oddział piechoty).
          Giną kolejno piechota, łucznicy, kawaleria.
        5. Rozbity oddział [wraca](#regroup) na {regroup_winner:n}+ u zwycięzcy, na {regroup_loser:n}+ u pokonanego.
          Zdobyta prowincja się buntuje.
    - table: positions
    - text: |
        Bohater [lekko ranny](#hero-wounds) ma w następnej rundzie {wounded_share} współczynników, a ciężko ranny ją
        traci. Sojusznicy atakują [falami](#joint-attack) i muszą wskazać, kto weźmie pole.

    - heading: Na larpie
    - text: |
        - [Pojedynek](#duels): {duel_round.roll_a} + Waleczność, trzeba wygrać {duel_wins:acc}. W pierwszej sekundant
          dodaje Sztukę Wojenną.
        - [Ochrona](#protection) przed rytuałem: {ward.roll} ≤ Mądrość.
        - [Głosowanie](#standing): Wpływ + Dyplomacja bohaterów.

    - heading: Zanim wyślesz deklarację
    - checklist:
        - Każdy bohater ma prowincję, a w bitwie także pozycję.
        - Przy każdym teście stoją składniki premii.
        - Czary na ręce i wszystkie ulepszenia są wypisane.
        - Złota wystarczy, nawet gdy podatki zawiodą.
        - W temacie wiadomości jest królestwo i numer rundy.
