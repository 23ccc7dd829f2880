# The rulebook. Each entry of a chapter's body starts with its kind: rule, table, example, odds…
# Rules are numbered for you, and [a link](#haggling) prints the number of the rule with that id.

chapters:
  - chapter: market
    title: At the market
    body:
      - rule: setup
        title: Setting up
        # After a |, write as many lines as you like. An empty line starts a paragraph.
        text: |
          Shuffle each deck. Each player takes a basket sheet and starts with {purse}.

          The last person to have bought anything goes first.

      - rule: turn
        title: Your turn
        summary: Draw, haggle, then buy or pass.  # prints in the margin
        text: |
          1. Draw a card from the Goods deck.
          2. [Haggle](#haggling) over its price.
          3. Pay and keep the card, or put it under the deck.

      - table: goods

      - rule: haggling
        title: Haggling
        summary: "{haggle.rolls} + lanterns ≥ {target}"  # text that starts with { needs quotes
        text: |
          Roll {haggle.rolls} and add one for each of your lanterns. On {target} or more you strike a
          **bargain**, and the card costs {discount} less.

          If you roll a double, first draw a Luck card, do what it says and shuffle it back.

      # Every check works the example out again, and fails if the result is not what you `expect`.
      - example: first_kite
        use: haggle
        given: {item: kite, lanterns: 1, rolls: [3, 4]}
        expect: {bargain: true, cost: 4}
        text: |
          Mina draws a kite. She has {lanterns} {lanterns|lantern|lanterns} and rolls {rolls}, for a total
          of {total}. A bargain! She pays {cost}.

      - odds: haggle.bargain
        title: Chance of a bargain
        rows: {lanterns: 0-4}

  - chapter: dawn
    title: At dawn
    body:
      - rule: winning
        title: Winning
        text: |
          The market closes after {rounds} rounds. The player whose cards are worth the most points wins.
          In a tie, the one with more coins left wins.

      - rule: ordering
        title: Ordering ahead
        text: |
          In your next game, everyone may fill in an order form in secret before the first turn. Pay the full
          price for what you order, and take those cards from the deck while they last.
