title: Roll tables
source: Common mechanics
