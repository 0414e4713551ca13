## What is in the document before any wasm runs. The bundler puts these in place of {{boot-…}}.

# What this language calls itself, in the list of languages.
boot-language-name = English
boot-description = Play Reversi with a friend or the computer. No sign-up.
boot-preview-title = Reversi on Outflank
boot-preview-description = Play or watch in your browser. No sign-up.
# The installed app. The server puts the site's own name in place of Outflank.
boot-app-name = Outflank
boot-app-short-name = Outflank
boot-app-description = Play Reversi with a friend or the computer, online or off.
boot-app-shortcut = Play on this device
boot-loading = Loading
boot-no-script = This site needs JavaScript and WebAssembly.
boot-failed = This site did not load. Check your connection.
boot-try-again = Try again
boot-too-old = This browser is too old for this site, so some or all of it will not work. It needs Safari 16.4, Firefox 114 or Chrome 108, or a later one.
