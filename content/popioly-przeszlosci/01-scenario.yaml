chapters:
  - chapter: scenario
    title: O scenariuszu
    body:
      - rule: overview
        title: Przed pierwszą grą
        summary: Wspólny wróg, osobne punkty wpływu.
        text: |
          „Popioły przeszłości” otwierają kampanię „Władca Smoków”. To scenariusz półkooperacyjny:
          wspólnie stawiacie czoła [Kultowi Smoczego Bractwa](#cult_term) i smokowi [Margathowi](#margath_term), ale
          każdy zbiera własne [punkty wpływu](#influence_term). Liczba graczy to {players}. Opowieść ma {act_count}
          {act_count|akt|akty|aktów} i {ending_count} {ending_count|zakończenie|zakończenia|zakończeń}.

          Potrzebujecie gry Runebound 3. Ruch, walka i wszystko, czego ta książka nie zmienia, działa według jej
          instrukcji.

          **Scenariusz jest niekompletny.** Zachowały się przygotowanie i zasady specjalne. Brakuje treści aktów,
          zakończeń, Księgi Zadań i zasad wyłaniania zwycięzcy. Zanim usiądziecie do gry, zdobądźcie je lub ułóżcie sami
          i wpiszcie w rozdziale [](#missing_parts).

      - rule: goals
        title: Cele
        summary: Nie wpuśćcie smoka do krainy albo zabijcie go, póki stoi Tamalir.
        text: |
          **Cel główny** osiągniecie na jeden z dwóch sposobów:

          - zniszczycie główną siedzibę Kultu, czyli [ołtarz](#altar_term) w Podniebiu, i nie pozwolicie Margathowi
            przybyć, **albo**
          - zgładzicie Margatha, zanim zburzy Tamalir.

          **Cele poboczne:**

          - umocnijcie i uzbrójcie Tamalir, zanim nadleci smok;
          - zaskarbcie sobie przychylność [Ayany](#ayana_term), by zgodziła się wam pomóc.

          **Cele ukryte**, nieobowiązkowe:

          - uprowadźcie Ayanę i wymuście jej pomoc;
          - rozbijcie sekretne siedziby Kultu, czyli pozostałe ołtarze.
      - contradiction: cult_goal
        title: Jakim celem jest zniszczenie Kultu?
        text: |
          Ołtarz w Podniebiu należy do celu głównego, a pozostałe ołtarze do celu ukrytego. Celami pobocznymi są
          obrona Tamaliru i przychylność Ayany.
        why: |
          Wstęp oryginału nazywa zniszczenie Kultu celem pobocznym i milczy o Ayanie. Późniejsza lista dzieli Kult
          między cel główny i ukryty, a Ayanę dopisuje. Trzymamy się listy, bo jest dokładniejsza.

      - rule: precedence
        title: Które zasady mają pierwszeństwo
        summary: Najpierw akt, potem ta książka, na końcu karta wydarzenia.
        text: |
          Zasady specjalne z tej książki działają od początku do końca scenariusza. Uchylić je mogą tylko zasady
          bieżącego aktu. Kartę wydarzenia rozpatrujesz zawsze z uwzględnieniem zasad specjalnych: w razie
          sprzeczności to one są ważniejsze.
