@"%~dp0..\..\runtime\bin\java.exe" -m downhill %*
