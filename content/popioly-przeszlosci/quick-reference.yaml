quick_reference:
  body:
    - columns:
        - - heading: Testy
          - text: |
              **Inicjatywa** ([zasada](#initiative)). Inny gracz rzuca za potwora: {initiative_tokens}
              {initiative_tokens|żeton|żetony|żetonów} z żółtym symbolem. Ty rzucasz wszystkimi swoimi z inicjatywą.
              Remis zdaje. **Motywacja X:** odrzuć X kart i powtórz swój rzut.

              **Wiedza** ([zasada](#knowledge)). Rzuć tyloma K4, ile daje cecha z modyfikatorem. Brak kości to porażka.

              - Wartość X: najwyższa kość ≥ X.
              - Wartość Y×X: co najmniej Y kości ≥ X.
              - Suma X: wszystkie kości razem ≥ X.
        - - heading: Początek rundy
          - text: |
              1. Dołóż po {fire_growth} na [płonące pola](#growing_fire).
              2. [Las](#forest_fire), który właśnie zebrał {forest_threshold}, daje po {forest_neighbour_fire:n}
                 sąsiednim lasom.
              3. [Pożoga](#inferno) wybucha przy {inferno_high} żetonach w mieście, forcie i górach, a na reszcie lądu
                 przy {inferno_low}. Niszczy pole i daje sąsiadom po {inferno_neighbour_fire}.
              4. Powtarzaj dwa ostatnie kroki, aż nic się nie zmieni. Woda i pożoga nie przyjmują ognia.
    - heading: Ogień
    - columns:
        - - text: |
              **Na płonącym polu:** test inicjatywy bez Motywacji; porażka to {fire_wounds}.

              **W wybuchu pożogi:** {inferno_wounds} i taki sam test; porażka to jeszcze {inferno_extra_wounds}
              i strata przedmiotu. Z Ayaną pomijasz test (ona otrzymuje {ayana_burn:acc}) albo go wykonujesz (leczy ci
              {ayana_heal:acc}).
        - - text: |
              **Szybkie gaszenie** ({quick_dousing_cost}): test inicjatywy, Motywacja {quick_dousing_motivation}. Sukces
              zdejmuje {quick_dousing_removes}.

              **Wielkie gaszenie** ({firefighting_cost}): suma z tylu K4, ile daje Ciało + Umysł − żetony ognia.
    - table: firefighting_results
    - heading: Handel
    - columns:
        - - text: |
              [Zakupy](#buying): weź karty z rynku, dobierz {market_draw:acc}, kup najwyżej {market_limit:n}. Odłóż
              {market_size:acc}, a nadwyżkę odrzuć.

              [Wymiana](#trading) ({trade_cost}): przedmiot za przedmiot tańszy co najmniej o {trade_margin}. Bez dóbr
              i kart ruchu.
        - - text: |
              [Nagroda z talii](#rewards): rzuć K4 i odlicz tyle talii od lewej.

              [Czarny Rynek](#black_market_visit) ({black_market_cost}): tyle K4, ile masz Umysłu; liczy się najwyższa.
              Niekupione karty wsuń pod ich talie.
    - table: cities
      title: Dobieranie i ceny sprzedaży
      columns: [name, draws, weapon, armour, equipment, rounding]
    - table: black_market_results

    - heading: Kult
    - columns:
        - - text: |
              [Wejście na pole ołtarza](#chapel_guards): test inicjatywy bez przerzutu. Porażka to walka z obrońcami
              kaplicy: {guards_life}, brązowe żetony, obrażenia magiczne, nieuleczalne do końca tury. Nagroda:
              {guards_reward}.

              [Kapłan ołtarza](#altar_priest) ({altar_fight_cost}): przewaga w teście inicjatywy co najmniej
              o {surprise_margin} zadaje mu {surprise_damage}. Ma {priest_life}, fioletowe żetony z planszą i dodatkowy
              żeton w akcie III. Nagroda: jego żeton i {altar_priest_reward}.

              [Bestia](#beasts): dopiero po kapłanach. Pierwszy przeciwnik z symbolem smoka z talii walki, brązowe żetony
              z planszą. Nagroda z karty i {beast_reward}; karta wraca do talii.
          - table: priest_powers
        - - text: |
              [Wędrowny kapłan](#roaming_priest) ({encounter_cost}):

              - **Złap:** test inicjatywy, Motywacja {catch_motivation}. Nagroda: {catch_reward}.
              - **Zabij:** {priest_life}, podstawowe fioletowe żetony, bez planszy. Nagroda: jego żeton i {kill_reward}.

              Gdy zbierze {escape_charges} {escape_charges|błyskawicę|błyskawice|błyskawic}, [ucieka](#escape). Pełna
              pieczęć lub inny bohater go zabija. Na niepełnej też ginie, ale zabiera jej {seal_damage}.
          - table: priest_escape
    - heading: Pieczęcie
    - text: |
        [Zamiana](#token_exchange) (za darmo, w swojej turze): {exchange_black} na {exchange_white}.

        [Rytuał](#seal_altar) ({sealing_cost} i {sealing_fee}, na ołtarzu bez przeciwników): suma z tylu K4, ile daje
        Duch {sealing_dice}. Żetony z kolejnych rytuałów sumują się; pełna pieczęć to {full_seal}.
    - table: sealing_results
    - columns:
        - - heading: Margath
          - text: |
              [Ląduje](#arrival) w Podniebiu, a jeśli jest ono zapieczętowane, na ołtarzu wskazanym przez K4 (zapieczętowany
              przerzuć). Gdy wypadnie krążenie, niszczy machinę w Tamalirze, a w jej braku rynek innego miasta, które
              dostaje {circling_fire}. Komplet pieczęci go odpędza.

              [Lądowanie](#landing): bohater otrzymuje {landing_wounds:acc} i trafia na sąsiednie pole, jednostki poza
              Ayaną giną. Pod smokiem pożoga, dookoła po {landing_fire}.
        - - heading: Ayana i wpływ
          - text: |
              [Ayana](#ayana_companion): {ayana_life}; raz na walkę pomija {ayana_armour}. Daje {ayana_spirit} do Ducha
              i {ayana_hand} do kart na ręce. Kości ruchu masz o {ayana_slowdown} mniej (co najmniej {min_move_dice}).

              [Na koniec gry](#final_count) dolicz do wpływu: {trophy_points:n} za trofeum z symbolem Margatha,
              {black_points:n} za czarny żeton i {white_points:n} za biały.
