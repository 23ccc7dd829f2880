chapters:
  - chapter: tournament
    title: Smoczy Turniej
    text: |
      Smoki od wieków przerażały i urzekały. Łowców kusiły skarby, ale bardziej jeszcze sama bestia: jej krew,
      kości, skóra i śmiercionośny oddech. Ludzie i inne rasy prześcigali się w chciwości, aż smoków prawie zabrakło.
      Dopiero po stuleciach pewien ludzki król zerwał z łowieckim obyczajem swego rodu. Choć część magów i szlachty
      szemrała, zarządził, że pokonanego smoka należy zakląć w magicznym kamieniu. Zwycięzca bierze jego moc, a smok żyje.

      Na kolejny Smoczy Turniej zjechały tłumy zwabione złotem i sławą. Właśnie wtedy na północ wdarli się bandyci,
      a od południowego zachodu ruszyła horda orków. Król skorzystał z okazji i ogłosił, że wygra ten, kto powali kilka smoków
      i najlepiej przysłuży się obronie kraju.

      Kodeks nie pozwala Łowcom ani się pojedynkować, ani sprzymierzać. Wolno im tylko opłacić niewielką drużynę, toteż
      tawerny pękają w szwach: czekają tam i wątli opoje, i żądni krwi magowie, i zabójcy. Z wieży pałacu pada sygnał.
      Ruszaj na łowy.
    body:
      - rule: goal
        title: Cel gry
        summary: Zbieraj punkty za smoki, obozy i niewydane doświadczenie.
        text: |
          Zgromadź jak najwięcej punktów. Dają je [smocze runy](#dragon_rune_term), żetony wyniesione z obozów orków
          i bandytów oraz punkty doświadczenia (PD), których nie wydasz do [końca gry](#ending).

          Liczba graczy: {players}. Poziom trudności: łatwy.
      - contradiction: shields_score
        title: Czy żetony tarcz dają punkty?
        text: Tak. Opis celu gry w oryginale wylicza tylko obozy, doświadczenie i smocze runy, ale końcowa punktacja liczy także żetony tarcz.
        why: Punktacja jest dokładniejsza, a żetony tarcz można uznać za część nagrody za obozy.

      - rule: components
        title: Co jest potrzebne
        text: |
          - Gra *Runebound* (druga edycja) z jej planszą.
          - Rozszerzenia *Kult Runów*, *Wyspa Strachu* i *Piaski Al-Kalim*; z ostatniego bierze się same przedmioty.
          - Po jednej kości K12 na gracza.
          - [Żetony tarcz](#shield_term). Nadadzą się te z rozszerzenia z taliami postaci.
      - rule: components_base
        title: Co jest potrzebne bez rozszerzeń
        variant: base-only
        replaces: components
        text: |
          - Gra *Runebound* (druga edycja) z jej planszą.
          - Po jednej kości K12 na gracza.
          - Cokolwiek w roli [żetonów tarcz](#shield_term), choćby koraliki albo drewniane sześciany z innej gry.
        body:
          - contradiction: expansions_needed
            title: Czy rozszerzenia są konieczne?
            text: Nie. Oryginał nazywa je wymaganymi, po czym sam opisuje, jak grać bez nich. Te zasady tworzą tu wariant „Sama podstawka”.
            why: Wymóg dotyczy pełnej wersji scenariusza.

      - rule: base_game
        title: Scenariusz a gra podstawowa
        summary: Czego tu nie ma, to działa jak w grze podstawowej.
        text: |
          Ta książka opisuje tylko to, co scenariusz zmienia lub dodaje. Ruch, walkę, testy i ucieczkę rozgrywa się
          według instrukcji gry podstawowej.

          Zapis „Skradanie {sneak_target:n} (Percepcja)” podaje kolejno umiejętność, trudność testu i cechę.
      - gap: left_to_base_game
        title: Zasady z gry podstawowej
        text: |
          Oryginał nie objaśnia testów, zwykłej ucieczki, zdolności „Przed walką”, korzyści z awansu ani karty Trenloe
          Silnego. Szukaj ich w instrukcji gry podstawowej i na kartach.
      - gap: missing_d10
        title: Kość K10
        text: Niektóre zasady każą rzucać kością K10, której oryginał nie wymienia wśród akcesoriów. Miej ją pod ręką.
      - gap: duels
        title: Pojedynki i współpraca graczy
        unless: solo
        text: Zakaz pojedynków i sojuszy pada wyłącznie w opowieści o turnieju; żadna zasada go nie powtarza. Ustal z pozostałymi graczami, czy obowiązuje przy stole.
      - text: |
          ### Skąd ten scenariusz

          To jedna z pierwszych prac autora do *Runebound*, gry, którą ceni wyżej nawet niż *Mage Knight*. Przeszkadzały
          mu w niej losowość kart, niewielka interakcja i bieganie od potwora do potwora, a rozszerzenia pomogły tylko
          częściowo. Na „Łowcach smoków” wypróbował większość pomysłów do późniejszych scenariuszy i planowanej kampanii.
        small: true
