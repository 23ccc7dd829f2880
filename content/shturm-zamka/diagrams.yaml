# Единица всех схем поля — один шаг. Размеры построек, армий и карточек условны.
diagrams:
  siege_field:
    title: Расстановка перед штурмом
    note: Форма и размеры замка условны.
    size: [siege_distance + 6, 2.6]
    shapes:
      - {box: [0, 0, 3, 2.6], label: Осаждающий, icon: catapult, style: shaded}
      - {box: [siege_distance + 3, 0, 3, 2.6], label: Обороняющийся, icon: castle, style: dashed}
      - {distance: [3, 1.3, siege_distance + 3, 1.3], label: "{siege_distance}"}

  tower_field:
    title: Расстановка у башни мага
    note: Форма и размеры стены условны.
    size: [2 * tower_distance + 8, 4]
    shapes:
      - {box: [0, 0.5, 2, 3], label: Армия, icon: axe, style: shaded}
      - {box: [tower_distance + 2, 0, 4, 4], style: dashed}
      - {circle: [tower_distance + 4, 2, 1], icon: tower}
      - {at: [tower_distance + 4, 0.5], label: Стена}
      - {at: [tower_distance + 4, 3.45], label: Башня мага}
      - {box: [2 * tower_distance + 6, 0.5, 2, 3], label: Армия, icon: hammer, style: shaded}
      - {distance: [2, 2, tower_distance + 2, 2], label: "{tower_distance}"}
      - {distance: [tower_distance + 6, 2, 2 * tower_distance + 6, 2], label: "{tower_distance}"}

  tower_cards:
    title: Карточки у стены
    note: Показаны только промежутки; число и места карточек условны.
    size: [2 * tower_item_gap + 2.8, tower_item_gap + 1.2]
    shapes:
      - {box: [0, 0, 2 * tower_item_gap + 2.8, 0.4], label: Стена, style: shaded}
      - {box: [0.5, tower_item_gap + 0.4, 0.6, 0.8], icon: chest, repeat: [3, 1], every: [tower_item_gap + 0.6, 0]}
      - {distance: [0.8, 0.4, 0.8, tower_item_gap + 0.4], label: "{tower_item_gap}"}
      - distance: [1.1, tower_item_gap + 0.8, tower_item_gap + 1.1, tower_item_gap + 0.8]
        label: "{tower_item_gap}"

  item_field:
    title: Карточки между армиями
    size: [(items_in_row - 1) * (item_gap + 0.6) + 1.6, (item_rows - 1) * (item_gap + 0.8) + 2.6]
    shapes:
      - {box: [0, 0, (items_in_row - 1) * (item_gap + 0.6) + 1.6, 0.5], label: Армия, style: shaded}
      - box: [0.5, 0.9, 0.6, 0.8]
        icon: chest
        repeat: [items_in_row, item_rows]
        every: [item_gap + 0.6, item_gap + 0.8]
      - box: [0, (item_rows - 1) * (item_gap + 0.8) + 2.1, (items_in_row - 1) * (item_gap + 0.6) + 1.6, 0.5]
        label: Армия
        style: shaded
      - {distance: [1.1, 1.3, item_gap + 1.1, 1.3], label: "{item_gap}"}
      - {distance: [0.8, 1.7, 0.8, item_gap + 1.7], label: "{item_gap}"}

  army_line:
    title: Карточки на армлисте
    size: [10, 2.2]
    shapes:
      - {box: [0, 0, 3, 2.2], label: Надетый предмет, icon: sword, style: dashed}
      - {box: [3.5, 0, 3, 2.2], label: Воин, icon: helmet, style: shaded}
      - {box: [7, 0, 3, 2.2], label: Амулет, icon: amulet, style: dashed}

  battle_field:
    title: Расстановка перед битвой за ресурсы
    note: Устройство замков и число карточек в ряду условны. Места источников неизвестны.
    size: [2 * castle_distance + 4.4, 2 * battle_card_gap + 2.3]
    shapes:
      - {at: [castle_distance + 2.2, 0.2], label: Средний ряд}
      - {box: [castle_distance + 2, 0.5, 0.4, 2 * battle_card_gap + 1.8], style: shaded}
      - box: [castle_distance - battle_card_gap + 1.6, 0.5, 0.4, 0.6]
        repeat: [item_rows, 3]
        every: [battle_card_gap + 0.4, battle_card_gap + 0.6]
      - {box: [0, 1.1, 2, 2 * battle_card_gap + 0.6], label: Замок, icon: castle, style: dashed}
      - {box: [2 * castle_distance + 2.4, 1.1, 2, 2 * battle_card_gap + 0.6], label: Замок, icon: castle, style: dashed}
      - {distance: [2, 1.7, castle_distance + 2, 1.7], label: "{castle_distance}"}
      - {distance: [castle_distance + 2.4, 1.7, 2 * castle_distance + 2.4, 1.7], label: "{castle_distance}"}
      - distance: [castle_distance - battle_card_gap + 2, 0.8, castle_distance + 2, 0.8]
        label: "{battle_card_gap}"
      - distance:
          - castle_distance - battle_card_gap + 1.8
          - battle_card_gap + 1.7
          - castle_distance - battle_card_gap + 1.8
          - 2 * battle_card_gap + 1.7
        label: "{battle_card_gap}"
