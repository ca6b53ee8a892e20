# ONNX Runtime's native code finds its Java classes by name, and its own rules do not keep them.
-keep class ai.onnxruntime.** { *; }

# These classes load a resource that lies beside them.
-keeppackagenames io.github.chessvision.rules.internal.prior,io.github.wolfraam.chessgame.opening
-keepnames class io.github.chessvision.rules.internal.prior.FamilyFile
-keepnames class io.github.wolfraam.chessgame.opening.*

# Squares and pieces are looked up by name, and kept in enum sets and maps.
-keepclassmembers enum io.github.chessvision.**,io.github.wolfraam.** {
    public static **[] values();
    public static ** valueOf(java.lang.String);
}
