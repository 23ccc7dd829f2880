decks:
  spells:
    title: Заклинание
    from: spells
    where: has_card
    back: {title: Заклинания, icon: wand}
    card: {text: "{effect}", badge: "{face}", rule: casting, figures: [{label: Дальность, text: "{magic_range}"}]}
    cards:
      - id: spell_roll
        name: Бросок мага
        kind: Таблица заклинаний
        icon: die
        badge: к6
        text: |
          1. {spells.stupor.name}
          2. {spells.masonry.name}
          3. {spells.fireball.name}
          4. {spells.raise_skeleton.name}
          5. {spells.transformation.name}
          6. {spells.free_choice.name}

  items:
    title: Оружие и доспехи
    variant: items
    total: item_cards
    colour: "#6b4a2b"
    back: {title: Оружие и доспехи, icon: chest}
    cards:
      - id: find
        name: Находка
        kind: Подчеркните нужное
        icon: chest
        copies: item_cards
        rule: searching
        text: Оружие, доспех, амулет, змея, скорпион.
        fields: [Название, Атака, Защита]

  scrolls-dwarves:
    title: Свиток гномов
    variant: scrolls
    colour: "#8a3b2a"
    back: {title: Свитки гномов, icon: hammer, colour: "#8a3b2a"}
    cards:
      - id: dwarf_scroll
        name: Свиток гномов
        kind: Вместо атаки, на {magic_range}
        icon: scroll
        copies: 9
        rule: scroll_reading
        fields: [Название, {label: Действие, lines: 4}]

  scrolls-orcs:
    title: Свиток орков
    variant: scrolls
    colour: "#3d5c2e"
    back: {title: Свитки орков, icon: axe, colour: "#3d5c2e"}
    cards:
      - id: orc_scroll
        name: Свиток орков
        kind: Вместо атаки, на {magic_range}
        icon: scroll
        copies: 9
        rule: scroll_reading
        fields: [Название, {label: Действие, lines: 4}]

  resources:
    title: Источник
    variant: resources
    from: resources
    total: source_count
    card:
      rule: income
      text: |
        Даёт {source_yield:acc} в конце хода, если ваш воин касается карточки, а врага рядом нет.

        {uses}

tokens:
  stone: {name: Камень, icon: stone, copies: 24, shape: square, colour: "#555b63", variant: resources}
  mana: {name: Мана, icon: mana, copies: 24, shape: hex, colour: "#4a3f94", variant: resources}
  gold: {name: Золото, icon: gold, copies: 24, colour: "#8a6410", variant: resources}
