### The names that the server gives to players.

player-name-computer = Computer
player-name-computer-at-level = Computer ({ $level })
player-name-deleted = Deleted player
# The other person in a game that two people played at one device.
player-name-second = Second player

## A new guest's name is made from one word of each list.

player-name-guest = { $quality } { $animal }
player-name-guest-qualities =
    Amber Bold Brave Brisk Calm Clever Cosy Daring Deft Eager Fair Gentle Glad Golden Hardy Jolly
    Keen Kind Lively Lucky Merry Mighty Nimble Noble Patient Plucky Quick Quiet Silver Steady Sunny Swift
player-name-guest-animals =
    Badger Beaver Bison Crane Dolphin Falcon Ferret Finch Fox Gecko Hare Heron Ibex Koala Lark Lemur
    Lynx Magpie Marten Moose Orca Otter Owl Panda Penguin Puffin Raven Robin Seal Tapir Wren Zebra
