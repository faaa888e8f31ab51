//! A job object, which nothing can leave.

use std::collections::HashMap;
use std::io;
use std::mem::zeroed;
use std::os::windows::io::{AsHandle, AsRawHandle, FromRawHandle, OwnedHandle};
use std::process::{Command, ExitStatus};
use std::ptr::null_mut;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap, CreationFlags, JobObject, JobObjectChild, KillOnDrop};
use windows_sys::Wdk::System::SystemInformation::{NtQuerySystemInformation, SystemProcessInformation};
use windows_sys::Win32::Foundation::{FILETIME, STATUS_INFO_LENGTH_MISMATCH};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, QueryInformationJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, GetProcessTimes, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
};
use windows_sys::Win32::System::WindowsProgramming::{SYSTEM_PROCESS_INFORMATION, SYSTEM_THREAD_INFORMATION};

use super::Usage;

/// Ready, running, on standby, being paged in, and ready but not yet given a core.
const WANTS_A_CORE: [u32; 5] = [1, 2, 3, 6, 7];

/// A program's stack is fixed when it is linked. But it inherits that a crash opens no dialog.
pub fn set_inherited_limits(_stack: u64) {
    // SAFETY: no memory is involved.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// Killed when dropped, or when this process ends in any way.
pub struct Group {
    child: Box<dyn ChildWrapper>,
    job: OwnedHandle,
    /// By id. A handle keeps the figures of a process that has ended.
    members: HashMap<usize, OwnedHandle>,
    usage: Usage,
}

#[repr(C)]
struct ProcessIdList {
    assigned: u32,
    listed: u32,
    ids: [usize; 256],
}

impl Group {
    pub fn spawn(command: Command) -> io::Result<Self> {
        // In a group of its own it does not hear Ctrl-C, which would look like a crash.
        let flags = CreationFlags(CREATE_NEW_PROCESS_GROUP);
        let child = CommandWrap::from(command).wrap(flags).wrap(KillOnDrop).wrap(JobObject).spawn()?;
        let in_job = (&*child as &dyn std::any::Any).downcast_ref::<JobObjectChild>();
        let job =
            in_job.expect("the job is the last wrapper").job_handle().as_handle().try_clone_to_owned()?;
        let members = open(child.id() as usize).into_iter().collect();
        Ok(Self { child, job, members, usage: Usage::default() })
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.inner_mut().try_wait()
    }

    pub fn measure(&mut self) -> Usage {
        // SAFETY: each struct holds only numbers, and is the one that its class fills.
        let (list, totals): (ProcessIdList, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION) =
            unsafe { (self.ask(JobObjectBasicProcessIdList), self.ask(JobObjectBasicAccountingInformation)) };
        for &id in list.ids.iter().take(list.listed as usize) {
            if !self.members.contains_key(&id) {
                self.members.extend(open(id));
            }
        }
        // The job's time includes processes that came and went unseen. Its memory would include untouched arrays.
        let time = duration((totals.TotalUserTime + totals.TotalKernelTime) as u64);
        let seen = self.members.values().map(usage).fold(Usage::default(), Usage::plus);
        self.usage = self.usage.max(seen).max(Usage { time, memory: 0 });
        self.usage
    }

    /// Only the list of all processes tells the state of a thread.
    pub fn wants_a_core(&self) -> bool {
        let Some(list) = all_processes() else { return false };
        let mut record = list.as_ptr().cast::<SYSTEM_PROCESS_INFORMATION>();
        // SAFETY: the system filled the list with records, each followed by those of its threads.
        unsafe {
            loop {
                let process = record.read_unaligned();
                let threads = record.add(1).cast::<SYSTEM_THREAD_INFORMATION>();
                let mut threads =
                    (0..process.NumberOfThreads as usize).map(|i| threads.add(i).read_unaligned());
                if self.members.contains_key(&process.UniqueProcessId.addr())
                    && threads.any(|thread| WANTS_A_CORE.contains(&thread.ThreadState))
                {
                    return true;
                }
                match process.NextEntryOffset {
                    0 => return false,
                    offset => record = record.byte_add(offset as usize),
                }
            }
        }
    }

    pub fn end(mut self) -> io::Result<(ExitStatus, Usage)> {
        let usage = self.measure();
        self.child.start_kill()?;
        Ok((self.child.wait()?, usage))
    }

    /// All zeros when the job does not answer.
    unsafe fn ask<T>(&self, class: JOBOBJECTINFOCLASS) -> T {
        unsafe {
            let mut answer: T = zeroed();
            let size = size_of::<T>() as u32;
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                class,
                (&raw mut answer).cast(),
                size,
                null_mut(),
            );
            answer
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // Its folder cannot be removed until they are all gone.
        let _ = self.child.kill();
    }
}

fn open(id: usize) -> Option<(usize, OwnedHandle)> {
    // SAFETY: a handle that was just opened has no other owner.
    unsafe {
        let handle = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32);
        (!handle.is_null()).then(|| (id, OwnedHandle::from_raw_handle(handle)))
    }
}

fn usage(process: &OwnedHandle) -> Usage {
    let [mut started, mut ended, mut kernel, mut user] = [FILETIME::default(); 4];
    let mut memory = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the handle is open, and the pointers are to live values of the right types.
    unsafe {
        GetProcessTimes(process.as_raw_handle(), &mut started, &mut ended, &mut kernel, &mut user);
        K32GetProcessMemoryInfo(process.as_raw_handle(), &mut memory, size_of_val(&memory) as u32);
    }
    let ticks = |time: FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    Usage { time: duration(ticks(kernel) + ticks(user)), memory: memory.PeakWorkingSetSize as u64 }
}

fn duration(ticks: u64) -> Duration {
    Duration::from_nanos(100 * ticks)
}

/// In words, for their alignment.
fn all_processes() -> Option<Vec<u64>> {
    let mut list = vec![0_u64; 1 << 16];
    loop {
        let size = size_of_val(&list[..]) as u32;
        // SAFETY: the size is the buffer's own.
        match unsafe {
            NtQuerySystemInformation(SystemProcessInformation, list.as_mut_ptr().cast(), size, null_mut())
        } {
            0 => return Some(list),
            STATUS_INFO_LENGTH_MISMATCH => list.resize(2 * list.len(), 0),
            _ => return None,
        }
    }
}

pub fn describe(status: ExitStatus) -> String {
    let code = status.code().unwrap_or(0) as u32;
    let meaning = match code {
        0xC000_0005 => ", an access violation",
        0xC000_001D => ", an illegal instruction",
        0xC000_0094 => ", a division by zero",
        0xC000_00FD => ", a stack overflow",
        0xC000_0135 | 0xC000_0139 => ", a DLL that is missing or of another version",
        0xC000_0374 => ", a damaged heap",
        0xC000_0409 => ", an abort or a buffer overrun",
        0x8000_0000..0xF000_0000 => "",
        _ => return format!("exit status {}", code as i32),
    };
    format!("0x{code:08X}{meaning}")
}
