Name: APPLICATION_PACKAGE
Version: APPLICATION_VERSION
Release: APPLICATION_RELEASE
Summary: APPLICATION_DESCRIPTION
License: APPLICATION_LICENSE_TYPE
Vendor: APPLICATION_VENDOR
AutoReqProv: no
# Libraries by their own names, since those of their packages differ between distributions.
Requires: libgtk-3.so.0()(64bit), libXtst.so.6()(64bit), libfreetype.so.6()(64bit), liblcms2.so.2()(64bit), fontconfig, shared-mime-info

# The runtime must stay as it was when its class archive was made.
%global __os_install_post %{nil}
%define _build_id_links none

%description
APPLICATION_DESCRIPTION

%install
mkdir -p "%{buildroot}/opt"
cp -r "%{_sourcedir}/opt/downhill" "%{buildroot}/opt/"

%files
/opt/downhill

%posttrans
/opt/downhill/lib/app/register add

%preun
if [ "$1" = 0 ]; then /opt/downhill/lib/app/register remove; fi
