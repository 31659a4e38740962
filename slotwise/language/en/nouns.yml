# The forms of a noun.

# The first article whose pattern matches the start of the next word is taken. After the words that
# are not said as they are spelt come eleven and eighteen, and those that are said letter by letter.
articles:
  an: '(?!(?i:uni|us[eu]|eu|one|once|ubi|uti))(1[18](,?\d{3})*(?!\d)|8|[AEFHILMNORSX][^a-z]*$|(?=.*[a-z])(?i:[aeiou]|hour|hono(u?)r|honest|heir))'
  a: ''
complement: " of "  # what follows it takes no plural: "places of interest"
plural_ending: s
# These only look plural.
uncounted: status address class business series species gross access diagnosis analysis bus campus chassis os
