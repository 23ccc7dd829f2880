chapters:
  - chapter: missing_parts
    title: Akty i zakończenia
    text: |
      Tej części scenariusza brakuje: oryginał ją zapowiada, ale jej nie zawiera. Wpiszcie tu
      odnaleziony tekst albo własne ustalenia.
    body:
      - rule: act_rules
        title: Akty
        text: |
          O aktach wiadomo tylko, jak zmieniają [rynki](#restocking) i że w akcie III [kapłani ołtarzy](#altar_priest)
          dostają dodatkowy żeton walki.
      - gap: first_act
        title: Akt I
        text: Brakuje przebiegu, zasad i wydarzeń pierwszego aktu.
        lines: 6
      - gap: second_act
        title: Akt II
        text: Brakuje przebiegu, zasad i wydarzeń drugiego aktu.
        lines: 6
      - gap: third_act
        title: Akt III
        text: Brakuje przebiegu, zasad i wydarzeń trzeciego aktu.
        lines: 6
      - gap: event_cards
        title: Karty wydarzeń
        text: Zasady powołują się na karty wydarzeń, lecz nie podają ich treści.
        lines: 3

      - rule: endings
        title: Zakończenia
        text: |
          Scenariusz ma {ending_count} {ending_count|zakończenie|zakończenia|zakończeń}. Jedno następuje, gdy pieczęcie
          [odpędzą smoka](#arrival), a niektóre wymagają towarzystwa Ayany. Ich warunków i treści brakuje.
      - grid: [Nr, {label: Warunek, width: 5}, {label: Co się dzieje, width: 7}]
        rows: ending_count
        numbered: 1
        height: 20
      - gap: missing_endings
        title: Zakończenia fabularne
        text: Nie zachowało się żadne z zakończeń, nawet to po odpędzeniu smoka.
      - gap: winner
        title: Wyłonienie zwycięzcy
        text: Oryginał odsyła do rozdziału o tym tytule, którego nie ma. Nie wiadomo, kto wygrywa ani kiedy decyduje wpływ.
        lines: 6

      - rule: quests
        title: Zadania i wpływ
        text: Każde pole, na którym może czekać Ayana, miało własne zadania.
      - grid: [{label: Pole, width: 2, text: "{name}"}, {label: Zadania Ayany, width: 5}]
        each: ayana_start
        height: 20
      - gap: quest_book
        title: Księga Zadań
        text: Brakuje zadań Ayany, zasad jej porwania oraz zdolności, które zależą od sposobu jej pozyskania.
        lines: 4
      - gap: influence_actions
        title: Akcje za punkty wpływu
        text: Oryginał obiecuje wyjątkowe akcje opłacane wpływem, ale nie podaje ani ich działania, ani ceny.
        lines: 4

      - rule: dragon_and_armies
        title: Margath, wojska i machiny
        text: |
          Chwila przybycia smoka: {margath_arrival}

          Margath ma {margath_life}.
      - gap: margath_statistics
        title: Margath
        text: Nie wiadomo, kiedy smok przybywa, jak się porusza, jak walczy ani w jaki sposób niszczy Tamalir.
        lines: 4
      - gap: troops
        title: Wojska i potwory
        text: |
          Łucznicy, piechota, kawaleria, pomioty i biesy są w spisie elementów, ale nie mają statystyk i nie używa ich
          żadna zasada. Nie wiadomo też, czy biesy mają coś wspólnego z bestiami.
        lines: 4
      - gap: engine_rules
        title: Machiny oblężnicze
        text: Brakuje zasad przemieszczania machin i strzelania z nich.
        lines: 3
      - gap: token_faces
        title: Symbole na żetonach walki
        text: |
          Oryginał nie wymienia symboli na żetonach walki, dlatego przy testach inicjatywy nie podajemy szans. Znajdziecie
          je na żetonach z gry podstawowej.
        lines: 2
