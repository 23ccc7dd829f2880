spreads:
  fire_spread:
    title: Nasilanie się pożaru
    terrain: terrains
    counter: żetony ognia
    growth: fire_growth
    immune: terrain == terrains.water
    burst: {title: Pożoga, icon: inferno, at: inferno_at, gives: inferno_neighbour_fire}
    leap: {title: Pożar lasu, where: terrain == terrains.forest, at: forest_threshold, gives: forest_neighbour_fire}
