sheets:
  setup:
    title: Przygotowanie gry
    note: Rozłóżcie Runebound 3 jak zwykle, a potem odhaczajcie kolejne zmiany.
    body:
      - checklist:
          - Pomarańczowe żetony przygód (walki) odwróć nieaktywną stroną do góry.
          - Obok planszy połóż pulę żetonów wpływu oraz zapas żetonów ognia i pożogi.
          - "Przygotuj {d4_count} {d4_count|kość|kości|kości} K4 i {d6_count} {d6_count|kość|kości|kości} K6."
        title: Plansza
      - checklist:
          - Odłóż żółte karty ruchu, a resztę przedmiotów rozdziel według kolorów i potasuj.
          - "Ułóż talie od lewej: broń, pancerz, ekwipunek, dobra."
          - Wylosuj zakryte karty na rynki według tabeli.
          - Wtasuj „Szlachetnego rumaka” do dóbr, a do pozostałych talii po karcie „Skrzydlate buty”.
        title: Przedmioty
      - table: cities
        title: Karty na rynkach
        columns: [name, stock_weapon, stock_armour, stock_equipment, stock_goods]
      - columns:
          - - table: altars
            - checklist: [Połóż żetony ołtarzy i ich obrońców.]
          - - table: siege_engines
            - checklist: [Rozstaw niebieskie żetony machin.]
      - columns:
          - - table: ayana_start
          - - checklist:
                - Rzuć K6 albo wspólnie wybierzcie pole.
                - Postaw na nim figurkę Ayany.
              title: Ayana
            - fields: [Pole Ayany w tej grze]

  altars:
    title: Ołtarze, Margath i akty
    pages: 2
    body:
      - each: altars
        across: 2
        body:
          - heading: "{name}"
          - {track: Kapłani, from: 0, to: priests, start: priests}
          - {track: Bestie, from: 0, to: 4, start: beasts}
          - {track: Pieczęć, from: 0, to: full_seal, start: 0}
          - fields: [Kapłani i bestie ponad tor]
      - text: |
          Najpierw pokonaj kapłanów, potem bestie. [Rytuał](#seal_altar) kosztuje {sealing_cost:acc} i {sealing_fee};
          sumujesz tyle K4, ile daje Duch {sealing_dice}. [Pełna pieczęć](#seals) to {full_seal}.
        small: true

      - heading: Przybycie Margatha
        new_page: true
      - fields: [{label: Kiedy przybywa, width: 2}, Gdzie wylądował]
      - columns:
          - - text: |
                1. Wszystkie ołtarze zapieczętowane: smok odlatuje.
                2. Podniebie bez pełnej pieczęci: ląduje tam.
                3. W innym razie rzuć K4. Zapieczętowany ołtarz przerzuć.
          - - table: margath_landing
      - text: |
          **Krążenie.** Zniszcz machinę w Tamalirze. Jeśli się nie da, zniszcz rynek innego miasta i połóż tam
          {circling_fire}.

          **Lądowanie.** Każdy bohater na tym polu otrzymuje {landing_wounds:acc} i trafia na sąsiednie. Jednostki poza
          Ayaną giną, niepełna pieczęć przepada. Połóż żeton pożogi, a dookoła po {landing_fire}.
      - {track: Machiny oblężnicze w Tamalirze, from: 0, to: engine_count, start: 0}
      - checklist: [Riverwatch, Kuźnia, Dawnsmoor]
        title: Rynki zniszczone przez smoka
        across: 3
      - heading: Akty
      - grid:
          - {label: Akt, width: 2, text: "{name}"}
          - {label: Rynki w trakcie aktu, width: 5, text: "{during}"}
          - {label: Na koniec aktu, width: 6, text: "{after}"}
          - {label: Gotowe, width: 2, tick: true}
        each: acts
        height: 12
      - text: |
          [Czyszczenie magazynów](#restocking): odrzuć karty z rynków i wylosuj nowe jak na początku gry. W akcie III
          kapłani ołtarzy mają dodatkowy żeton walki.
        small: true

  fire:
    title: Pożary
    body:
      - columns:
          - - text: |
                1. Dołóż po {fire_growth} na każde płonące pole.
                2. Las, który właśnie zebrał {forest_threshold} lub więcej, daje po {forest_neighbour_fire}
                   sąsiednim lasom.
                3. Na polu, które osiągnęło próg, zastąp ogień pożogą. Sąsiednie pola dostają po
                   {inferno_neighbour_fire}.
                4. Powtarzaj dwa ostatnie kroki, aż nic się nie zmieni. Woda i pożoga nie przyjmują ognia.
              title: Na początku rundy
          - - table: terrains
        widths: [2, 1]
      - grid:
          - {label: Pole, width: 5}
          - {label: Teren, width: 3}
          - {label: Próg, width: 2}
          - {label: Żetony ognia (dopisuj nową liczbę), width: 8}
          - {label: Podsycił, width: 2, tick: true}
          - {label: Pożoga, width: 2, tick: true}
        title: Płonące pola
        rows: 16
        height: 9

  player:
    title: Arkusz gracza
    copies: players
    body:
      - fields: [{label: Gracz, width: 3}, {label: Bohater, width: 3}, Ciało, Umysł, Duch]
      - {track: Punkty wpływu, from: 0, to: 43, start: 0}
      - {track: Czarne żetony, from: 0, to: 10, start: 0}
      - {track: Białe żetony, from: 0, to: 10, start: 0}
      - text: W swojej turze możesz za darmo zamieniać {exchange_black} na {exchange_white}.
        small: true
      - grid: [{label: Źródło, width: 4}, Liczba, Punkty wpływu]
        title: Koniec gry
        rows:
          - Wpływ zdobyty w grze
          - "Trofea z symbolem Margatha × {trophy_points:n}"
          - "Czarne żetony × {black_points:n}"
          - "Białe żetony × {white_points:n}"
          - "**Razem**"
        height: 10
