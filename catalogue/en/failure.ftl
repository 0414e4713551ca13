### What a page says in place of a refusal whose own sentence is for a programmer or an operator.
### The keys are those of refusal.ftl. client/src/api/failure.rs has the keys that share a sentence.

failure-foreign-origin = This site is not set up for the address at which you opened it. Tell whoever runs it.
failure-body-too-large = That is too long to send.
failure-too-many-sockets = Too many tabs and devices on your network are connected. Close some, and try again.
failure-too-many-connections = Too many tabs and devices on your network are connected. Close some, and try again.
failure-too-many-requests = Your network has asked for too much at once. Try again in { $seconds } s.
failure-sockets-full = The server is full. Try again soon.
failure-connections-full = The server is full. Try again soon.
failure-balanced-needs-standard-game = A balanced start is only for ordinary Reversi on 8×8.
failure-room-unreadable = This game cannot be loaded. Tell whoever runs this site.
failure-room-stopped = The game was interrupted for a moment. Try again.
failure-stale-move = The position had changed before your move arrived.
failure-email-too-long = That email address is too long.
failure-days-out-of-range = A slow game has { $least } to { $most } days for each move.
failure-banned-with-contact = You are banned from this site. Contact { $contact } to appeal.
failure-push-service-unknown = This site cannot send notices to your browser. Whoever runs it can allow that.
failure-push-keys-invalid = Notices could not be set up in this browser. Turn them on again.
