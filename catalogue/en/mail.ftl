### The mail that the server sends.

mail-reset-subject = Reset your { $site } password
mail-reset-body =
    To choose a new password for { $site }, open this link:

    { $link }

    It works once, for an hour. If you did not ask for it, ignore this mail:
    your password stays as it is.

mail-verify-subject = Confirm your address for { $site }
mail-verify-body =
    To use this address for your account at { $site }, open this link:

    { $link }

    It works for a day. If you did not ask for it, ignore this mail.

mail-changed-subject = Your { $site } account has a new address
mail-changed-body =
    Your account at { $site } now has the address { $address }, and this one gets no more mail.

    If you did not make that change, tell whoever runs the site.

mail-notice-subject = { $title } - { $site }
mail-notice-body =
    { $notice }

    { $link }

    You asked { $site } to tell you of your turns and challenges. To stop these mails, open this link:
    { $unsubscribe }
