### The mail that the server sends.

mail-reset-subject = Reset your Outflank password
mail-reset-body =
    To choose a new password for Outflank, open this link:

    { $link }

    It works once, for an hour. If you did not ask for it, ignore this mail:
    your password stays as it is.
