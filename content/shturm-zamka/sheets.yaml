sheets:
  scenario-1:
    title: Штурм замка
    note: Сценарий 1. Расширенные правила — по желанию.
    body:
      - fields: [Осаждающий и его армия, Обороняющийся и его армия]
      - diagram: siege_field
      - title: Подготовка
        checklist:
          - "Постройте цитадель ({citadel_towers} и стены), а из прочих деталей — внешнюю стену."
          - Решите, кто осаждает. Он получает катапульту с {start_shots:ins}.
          - Осаждающий встаёт в {siege_distance:prep} от замка, обороняющийся — внутри.
          - {text: "Бросьте по кубику: большее число — столько свитков берёт каждый.", variant: scrolls}
          - text: "Между армиями: {item_rows}, в каждом {items_in_row}, промежуток — {item_gap}."
            variant: items
          - {text: "Договоритесь, где лежат источники.", variant: resources}
          - "**Первым ходит осаждающий.**"
      - excerpt: siege_victory
      - {space: 60, title: Ваш план замка}

  scenario-2:
    title: Башня мага
    note: Сценарий 2. Расширенные правила — по желанию.
    body:
      - fields: [Орки и скелеты, Мыши и гномы]
      - diagram: tower_field
      - title: Подготовка
        checklist:
          - Обнесите стеной круглую башню.
          - Поставьте армии одну напротив другой, в {tower_distance:prep} от стены.
          - {text: "Перетасуйте колоды, но свитки не раздавайте.", variant: scrolls}
          - {text: "Положите карточки в {tower_item_gap:prep} от стены и одну от другой.", variant: items}
          - {text: "Договоритесь, где лежат источники.", variant: resources}
          - "**Бросьте по кубику: первым ходит тот, у кого больше.** Равные числа перебросьте."
      - excerpt: tower_victory
      - {excerpt: tower_library, variant: scrolls}
      - {space: 52, title: Ваш план башни и стены}

  scenario-3:
    title: Битва за ресурсы
    note: Сценарий 3. Нужны свитки, предметы и ресурсы.
    variant: [scrolls, items, resources]
    body:
      - widths: [1, 1]
        columns:
          - - {diagram: battle_field, width: 86}
          - - {space: 54, title: Ваш план замков и источников}
      - title: Подготовка
        checklist:
          - Выложите источники и предметы в {item_rows}; все промежутки — {battle_card_gap}.
          - Постройте замки по центру, в {castle_distance:prep} от среднего ряда. Прочие детали — в общий запас.
          - Возьмите каждый {army_squads} и катапульту с {start_shots:ins}.
          - Расставьте армии не ближе {army_distance:gen} к среднему ряду.
          - "Бросьте по кубику: большее число — столько свитков берёт каждый."
          - "**Бросьте ещё раз: первым ходит тот, у кого больше.** Равные числа перебросьте."
      - excerpt: battle_turn_end
      - excerpt: battle_victory

  army:
    title: Армлист
    note: По листу на отряд. Характеристики воинов не сохранились, впишите свои.
    copies: players * army_squads
    body:
      - fields: [{label: Отряд, width: 2}, {label: Игрок, width: 2}]
      - grid:
          - {label: Может надеть, width: 3}
          - {label: Надето, width: 3}
          - {label: "Воин: имя и рисунок", width: 5}
          - {label: Атака, width: 2}
          - {label: Защита, width: 2}
          - {label: Жизни, width: 2}
          - {label: Амулет, width: 2, tick: true}
          - {label: Несёт, width: 3}
        rows: 10
        height: 19
      - small: true
        variant: items
        text: |
          Надетый предмет кладите слева от воина, амулет — справа, ношу — рубашкой вверх. Если карточкам тесно,
          подсуньте их под край листа. У воина не больше {carry_limit:gen}, не считая надетого амулета.

  tracks:
    title: Счётчики
    note: Отмечайте текущее число кубиком, монетой или карандашом.
    copies: players
    body:
      - fields: [Игрок, Армия, Сценарий]
      - {track: Снаряды катапульты, from: 0, to: start_shots, start: start_shots}
      - {track: "Оцепенение: осталось ходов", from: 0, to: stupor_turns, start: stupor_turns}
      - fields: [Кто оцепенел]
      - track: "Башня мага: ходы наверху"
        from: 0
        to: tower_turns
        start: 0
        marks: [{at: 0, text: подъём}, {at: tower_turns, text: победа}]
      - heading: Ресурсы
        note: "{source_yield} с источника в конце хода"
        variant: resources
      - each: resources
        variant: resources
        body:
          - {track: "{name}", from: 0, to: 10, start: 0}

  ruler:
    title: Мерка
    note: Печатайте в масштабе 100 %, без подгонки под страницу.
    body:
      - text: |
          Длина шага — {step_length}. Проверьте контрольный отрезок обычной линейкой. Если шаги на мерке ещё
          не размечены, отложите их по миллиметровой шкале. Затем вырежьте мерку и наклейте её на картон.
      - {ruler: step_length, steps: longest_measure}
      - table: distances
