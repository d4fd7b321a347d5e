<?xml version="1.0" encoding="utf-8"?>
<!-- The window: bare, the colour of ink until the first frame, and reaching under any notch. -->
<resources xmlns:tools="http://schemas.android.com/tools">
    <color name="ink">#120b16</color>

    <style name="RedInk" parent="android:Theme.Material.NoActionBar.Fullscreen">
        <item name="android:windowBackground">@color/ink</item>
        <item name="android:windowLayoutInDisplayCutoutMode" tools:targetApi="27">shortEdges</item>
    </style>
</resources>
