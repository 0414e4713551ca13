### The names that the server gives to players.

player-name-computer = Computer
player-name-computer-at-level = Computer ({ $level })
player-name-deleted = Deleted player
# The other person in a game that two people played at one device.
player-name-second = Second player

## A name in a sentence.

player-name-tagged = { $name } #{ $tag }
player-name-marked-as-guest = { $name } (guest)
player-name-marked-as-bot = { $name } (bot)

# No new name may have one of these as a word. Those of every language count, and so does the site's own name.
# A word in a script without capitals is refused inside a longer word too.
player-name-staff-words =
    admin admins administrator moderator moderators staff official support system sysop webmaster outflank

## A new guest's name is made from one word of each list. The lists can have any length.

player-name-guest = { $quality } { $animal }
player-name-guest-qualities =
    Amber Bold Brave Brisk Calm Clever Cosy Daring Deft Eager Fair Gentle Glad Golden Hardy Jolly
    Keen Kind Lively Lucky Merry Mighty Nimble Noble Patient Plucky Quick Quiet Silver Steady Sunny Swift
player-name-guest-animals =
    Badger Beaver Bison Crane Dolphin Falcon Ferret Finch Fox Gecko Hare Heron Ibex Koala Lark Lemur
    Lynx Magpie Marten Moose Orca Otter Owl Panda Penguin Puffin Raven Robin Seal Tapir Wren Zebra

# The second entrant of one name in a tournament. Everyone is sent the English.
player-name-namesake = { $name } ({ $number })
