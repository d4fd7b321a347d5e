<?xml version="1.0" encoding="utf-8"?>
<!-- What the activity itself says. -->
<resources>
    <string name="unshared">The picture could not be shared.</string>
    <string name="unexported">The backup could not be exported.</string>
    <string name="unimported">The backup could not be imported.</string>
</resources>
