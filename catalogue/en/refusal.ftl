## Why the server refused a request. A key is part of the protocol: never rename or remove one.
