chapters:
  - chapter: preparation
    title: Przygotowanie
    text: Rozłóżcie grę jak zwykle, a potem wprowadźcie zmiany z tego rozdziału.
    body:
      - rule: extra_components
        title: Dodatkowe elementy
        summary: Każdy element można zastąpić dowolnym znacznikiem.
        text: |
          Scenariusz pożycza żetony i figurki z kilku innych gier. Jeśli ich nie macie, weźcie dowolne znaczniki albo
          wytnijcie żetony z zestawu do druku.

          Oprócz elementów z tabeli przygotujcie [czarne żetony](#black_term) kapłanów, czerwone żetony
          [bestii](#beast_term), [białe żetony](#white_term) i żetony [pieczęci](#seal_term).
      - table: components
      - gap: component_photo
        title: Zdjęcie elementów
        text: |
          Ze zdjęcia zachowała się tylko legenda. Nie wymienia ona żetonów czarnych, czerwonych, białych ani
          żetonów pieczęci, więc nie wiadomo, jak wyglądały ani ile ich było.

      - rule: board_setup
        title: Plansza, pule i kości
        text: |
          1. Wszystkie pomarańczowe żetony przygód (walki) odwróć nieaktywną stroną do góry.
          2. Obok planszy usyp jedną wspólną pulę ze wszystkich żetonów wpływu.
          3. Połóż przy niej dowolnie duży zapas żetonów ognia i pożogi.
          4. Przygotuj pod ręką {d4_count} {d4_count|kość|kości|kości} K4 i {d6_count} {d6_count|kość|kości|kości} K6.
      - ruling: one_influence_pool
        title: Ile jest pul żetonów wpływu?
        text: Jedna, wspólna dla wszystkich.
        why: Oryginał opisuje jej przygotowanie w dwóch miejscach, ale za każdym razem mowa o tych samych żetonach.

      - rule: item_setup
        title: Talie przedmiotów i rynki
        summary: "Każdy rynek dostaje {market_size:acc}. Karty ruchu wtasuj na końcu."
        text: |
          1. Wyjmij spośród [przedmiotów](#item_term) żółte karty ruchu i na razie je odłóż.
          2. Resztę rozdziel według kolorów. Potasuj każdą talię z osobna i ułóż je pod planszą w kolejności z tabeli.
          3. Na [rynek](#market_term) każdego miasta wylosuj karty wskazane w drugiej tabeli. Kładź je zakryte.
          4. Dopiero teraz wtasuj do każdej talii jej kartę ruchu.
      - table: item_decks
      - table: cities
        title: Karty na rynkach
        columns: [name, stock_weapon, stock_armour, stock_equipment, stock_goods]
      - ruling: armour_name
        title: Czy „ubranie” i „pancerz” to ta sama talia?
        text: Tak. Wszystkie niebieskie karty nazywamy pancerzem.
        why: Oryginał przygotowuje talię ubrań, a w zasadach nagród i handlu w tym samym miejscu wymienia pancerz.
      - gap: winged_boots
        title: Za mało „Skrzydlatych butów”
        text: |
          Ta karta trafia do trzech talii, więc potrzeba trzech jej egzemplarzy. Oryginał nie mówi, co zrobić, gdy
          macie ich mniej.

      - rule: altar_setup
        title: Ołtarze i ich obrońcy
        summary: "Żeton ołtarza i {priests_per_altar} na każdym polu Kultu."
        text: |
          Na każdym polu z tabeli połóż żeton ołtarza oraz jego obrońców. Czarne żetony to kapłani, czerwone to bestie.
          Łącznie wyłożysz {priests_at_start}.
      - table: altars

      - rule: ayana_setup
        title: Miejsce Ayany
        text: |
          Rzuć K6 i postaw figurkę Ayany na wskazanym polu. Od tego pola zależą jej zadania fabularne. Jeśli wszyscy
          się zgadzają, możecie wybrać je bez rzutu.
      - table: ayana_start

      - rule: engine_setup
        title: Machiny oblężnicze
        text: |
          Na polach z tabeli rozstaw {engine_count} {engine_count|niebieski żeton|niebieskie żetony|niebieskich żetonów}
          [machin oblężniczych](#engine_term).
      - table: siege_engines
