<Component Id="CommandLine" Guid="6f0c7c1e-52b4-4d0b-9a43-0d7e3b1f8a65" Directory="INSTALLDIR" KeyPath="yes">
  <Environment Id="CommandLine" Name="PATH" Value="[INSTALLDIR]app\bin" Action="set" Part="last" System="yes"/>
</Component>
