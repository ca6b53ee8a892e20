<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" xmlns:tools="http://schemas.android.com/tools">
  <uses-permission android:name="android.permission.CAMERA" />

  <!-- ONNX Runtime adds these three for its telemetry. -->
  <uses-permission android:name="android.permission.INTERNET" tools:node="remove" />
  <uses-permission android:name="android.permission.ACCESS_NETWORK_STATE" tools:node="remove" />
  <application>
    <provider android:name="ai.onnxruntime.TelemetryInitializer"
        android:authorities="${applicationId}.onnxruntime_telemetry_initializer" tools:node="remove" />
  </application>
</manifest>
