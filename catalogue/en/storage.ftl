## What the browser keeps.

storage-safari = Safari clears your progress after seven days without a visit.
storage-more = How to keep it

## The offline copy

storage-offline-ready = Ready to use offline.
storage-offline-under-way = Making the offline copy…
storage-offline-missing = There is no offline copy yet.
storage-offline-needs-https = No offline copy: that needs an https address.
storage-offline-refused = No offline copy: this browser does not allow one.

## Asking the browser to keep it

storage-kept = This browser has agreed to keep it.
storage-not-kept = This browser has not agreed to keep it.
storage-declined = The browser said no. It may agree once you have bookmarked this site or added it to your home screen.
storage-cannot-ask = This browser cannot be asked here. That needs an https address and a recent browser.
storage-ask = Ask the browser to keep it

## Progress in lessons, puzzles and drills

storage-progress-on-device = Your progress is kept on this device. With an account, it follows you to others.
storage-progress-in-account = Your progress is kept in your account.
storage-progress-unsent = Your latest progress is on this device only, for now. { $why }
