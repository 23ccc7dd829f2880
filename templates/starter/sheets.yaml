# A sheet is a page to write on, made of blocks from top to bottom.

sheets:
  basket:
    title: Basket
    copies: players
    body:
      - fields: [{label: Shopper, width: 2}, Date]
      - {track: Coins, from: 0, to: purse + 2 * discount, start: purse}
      - grid: [Round, {label: Item, width: 3}, {label: Bargain, tick: true}, Paid, Points]
        title: Purchases
        rows: rounds
        numbered: 1
        height: 12
      - fields: [Total points, Coins left]
      - excerpt: turn  # repeats a rule, so the two can never disagree
      - excerpt: haggling
      - table: goods

# A form with sections adds itself up. It comes as a PDF, a workbook and a text to paste into a mail,
# and `rulebinder audit` checks any of them once it is filled in.

forms:
  order:
    title: Order form
    copies: players
    type: coin
    sender: shopper.name
    body:
      - excerpt: ordering
      - section: shopper
        title: Shopper
        columns:
          name: Name
        income: purse
      - section: buying
        title: Order
        rows: 3
        columns:
          item: {title: Item, type: goods, width: 3}
          count: {title: How many, type: number, min: 1}
          cost: {title: Cost, type: coin, is: item.price * count}
        spend: cost
        require: {holds: left >= 0, at: count, otherwise: "You have only {available}."}
      - table: goods
    sample:
      sections:
        shopper: {name: Mina}
        buying: [{item: tea, count: 2}, {item: lantern, count: 1}]
