# Each deck prints to cards/<its id>.pdf, with marks to cut along.

decks:
  goods:
    title: Goods
    size: poker
    back: {title: Goods, icon: lantern}

    # A card for each row of the table, with that row's name, icon, text and copies.
    from: goods
    card:
      badge: "{price:n}"  # :n prints the number without its unit
      figures:
        - {label: Price, text: "{price}"}
        - {label: Worth, text: "{worth}"}

  luck:
    title: Luck
    colour: "#1d5563"

    # Or write the cards out, one by one.
    cards:
      - name: Pickpocket
        icon: coin
        text: Someone bumps into you. Lose {discount}.
      - name: Lucky find
        icon: coin
        text: Something glints under a stall. Take {discount}.
        copies: 2
