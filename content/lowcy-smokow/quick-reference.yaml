quick_reference:
  pages: 2
  body:
    - heading: Atak na obóz
      note: "{attack_dice} z symbolem terenu obozu"
    - table: camp_kinds
    - text: |
        **[Seria walk](#camp_attack).** Każda walka pozwala użyć zdolności „Przed walką”, innej niż w poprzedniej. Nagrody
        z kart nie działają. Stracone przedmioty wypadają z gry. U orków nic nie odnawia się między walkami.

        **[Obóz herszta](#chief_camp).** Najpierw Margath, od którego nie uciekniesz. Bez przekradania się i zaskoczenia.
    - text: "**[Bandyci](#bandit_setup).** Stwory pokonane w zwykłych wyzwaniach dokładaj do oddziałów kolorami, od lewej. Dostępny jest tylko obóz z pełnym oddziałem."
      variant: base-only
    - heading: Testy
      note: Zaskoczenie nie jest efektem „Przed walką”
    - table: tests

    - heading: Handel
      note: Najpierw test Dyplomacji, jeśli chcesz; potem targowisko albo tawerna
      new_page: true
    - columns:
        - - text: |
              **[Targowisko](#market).** Obejrzyj stos i dobierz {market_draw:acc}: Broń, Pancerz albo Artefakt. Kupuj
              i sprzedawaj bez limitu. Sprzedajesz za {sale_share} ceny, w dół.

              **[Tawerna](#tavern).** Obejrzyj karty i dobierz {tavern_draw:acc} z wybranego stosu. Wynajmij do
              {hire_limit} towarzyszy. Odprawiony zostawia przedmioty, złota nie zwraca. Pełną tawernę
              ({tavern_limit}) możesz wymienić na {tavern_stock:acc}.
        - - text: |
              **[Towarzysze](#companions).** Łączny koszt do {companion_limit:gen}. Każdy może nosić Broń, Pancerz
              i Artefakt; nie używa broni jednorazowej. Przedmioty przekładasz przed ruchem oraz w fazach handlu
              i doświadczenia. Ekwipunek poległego przepada.

              **[Ekwipunek](#equipment).** Zbroja, hełm, buty, płaszcz, broń oraz tarcza lub druga broń. Do tego runy
              (także smocze): {slots.rune.places}, eliksiry i bomby: {slots.elixir.places}, dodatki:
              {slots.accessory.places}.
    - heading: Awans
      note: "Trenloe Silny płaci za każdy o {trenloe_discount} mniej"
    - track: Koszt wejścia na poziom
      each: levels
      where: level > start_level
      label: "{level:roman}"
      note: "{cost}"
    - heading: Koniec gry
    - columns:
        - - text: |
              Gra [kończy się](#ending) natychmiast, gdy:

              - Łowca zdobył {runes_to_end:acc} oprócz Margatha,
              - padł ostatni obóz bandytów albo
              - padł ostatni obóz orków.

              Margath punktuje jak każda smocza runa.
          - text: "**[Remis](#winner).** Więcej smoków, potem więcej żetonów tarcz, potem wspólna nagroda."
            unless: solo
        - - table: scoring
    - heading: Gra solo
      note: Rzuć po zdobyciu smoczej runy, żetonu czaszki lub żetonu liczby
      variant: solo
    - table: solo_events
      variant: solo
