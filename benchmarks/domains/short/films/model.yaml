version: 1
classes:
  Film:
    fields:
      title: {role: name}
      director: {labels: [director, directed by]}
      genre: {labels: [genre], many: true}
      mpaa_rating:
        labels: [mpaa rating, rated, rating]
        find: /\b(?:PG-13|NC-17|PG|G|R)\b/
