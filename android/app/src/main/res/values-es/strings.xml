<?xml version="1.0" encoding="utf-8"?>
<!-- What the activity itself says, in Spanish. -->
<resources>
    <string name="unshared">No se pudo compartir la imagen.</string>
    <string name="unexported">No se pudo exportar la copia de seguridad.</string>
    <string name="unimported">No se pudo importar la copia de seguridad.</string>
</resources>
