# How hometowns are said aloud.
places:
  # The dates take place in New York, so nobody from these is asked whether they miss home.
  local: [New York, New York City, Manhattan, Brooklyn, Queens, the Bronx, Staten Island, the New York area]
  # An answer with one of these words is not a place to be from.
  not_places: [college, university, student, working, science]
  spoken:
    nyc: New York City
    ny: New York
    new york area: the New York area
    brooklyn ny: Brooklyn
    bronx: the Bronx
    nj: New Jersey
    pa: Pennsylvania
    md: Maryland
    ct: Connecticut
    tn: Tennessee
    dc: DC
    uk: the UK
    usa: the States
    p r china: China
    philippines: the Philippines
    netherlands: the Netherlands
    czech republic: the Czech Republic
    midwest usa: the Midwest
    sf bay area: the Bay Area
    san francisco bay area: the Bay Area
    detroit suburbs: the Detroit suburbs
    washington dc metro region: the DC area
