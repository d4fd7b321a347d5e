<?xml version="1.0" encoding="utf-8"?>
<!-- What Android is told of the game. It asks for no permission. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">

    <!-- Vulkan 1.0: the renderer has no other backend here. -->
    <uses-feature
        android:name="android.hardware.vulkan.version"
        android:required="true"
        android:version="0x400003" />

    <!-- With no rules, the backup takes the whole files folder, where the scores are.
         A game keeps its landscape lock on a tablet.
         Back comes as a key only while the newer callback is off. -->
    <application
        android:allowBackup="true"
        android:appCategory="game"
        android:enableOnBackInvokedCallback="false"
        android:hasFragileUserData="true"
        android:icon="@mipmap/icon"
        android:label="${label}"
        android:theme="@style/RedInk">

        <!-- A process can make the event loop only once, so there is one activity, and no change restarts it. -->
        <activity
            android:name=".RedInkActivity"
            android:configChanges="assetsPaths|colorMode|density|fontScale|fontWeightAdjustment|grammaticalGender|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask"
            android:screenOrientation="sensorLandscape">

            <meta-data
                android:name="android.app.lib_name"
                android:value="red_ink_mobile" />

            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>
