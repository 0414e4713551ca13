### What people type into the import page's search.

# It means the opening, even if a player has the same name.
search-opening = { $name } opening
