title: Armies
source: Common mechanics
