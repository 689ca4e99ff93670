//! A process together with all the processes that it starts. Dropping the group kills them all.

pub use system::Group;

/// On Unix, the group is a process group. The system enforces the limits that the leader has set.
#[cfg(unix)]
mod system {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    use rustix::process::{Pid, Signal, kill_process_group};

    use crate::exam::grader::process::ending::Ending;
    use crate::exam::grader::process::job::Limits;

    pub struct Group {
        pub leader: Child,
    }

    impl Group {
        pub fn spawn(command: &mut Command) -> io::Result<Self> {
            let leader = command.process_group(0).spawn()?;
            Ok(Self { leader })
        }

        pub fn passed_limit(&self, _: Limits) -> Option<Ending> {
            None
        }
    }

    impl Drop for Group {
        fn drop(&mut self) {
            // Each of these fails only if there is nothing left to kill.
            let _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
            let _ = self.leader.kill();
            let _ = self.leader.wait();
        }
    }
}

/// On Windows, the group is a job object. We ask Windows how much it has used, and stop it
/// ourselves.
#[cfg(windows)]
mod system {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::process::{Child, Command};

    use win32job::utils::get_process_memory_info;
    use win32job::{ExtendedLimitInfo, Job};

    use crate::exam::grader::process::ending::Ending;
    use crate::exam::grader::process::job::Limits;

    pub struct Group {
        pub leader: Child,
        job: Job,
    }

    impl Group {
        pub fn spawn(command: &mut Command) -> io::Result<Self> {
            let job =
                Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
            let mut group = Self {
                leader: command.spawn()?,
                job,
            };
            // A process that has already ended cannot join the job, and does not need to.
            if let Err(error) = group.job.assign_process(group.handle())
                && group.leader.try_wait()?.is_none()
            {
                return Err(error.into());
            }
            Ok(group)
        }

        /// The limit that the group has gone over, if any. CPU time is counted for the whole group,
        /// and memory only for its leader.
        pub fn passed_limit(&self, limits: Limits) -> Option<Ending> {
            let memory = get_process_memory_info(self.handle());
            if memory.is_ok_and(|it| it.peak_pagefile_usage as u64 > limits.memory_mib << 20) {
                return Some(Ending::OutOfMemory);
            }
            let used = self.job.query_basic_and_io_accounting_info().ok()?;
            let seconds = (used.total_user_time + used.total_kernel_time).as_secs();
            (seconds >= limits.cpu_seconds).then_some(Ending::OutOfCpu)
        }

        fn handle(&self) -> isize {
            self.leader.as_raw_handle() as isize
        }
    }

    impl Drop for Group {
        fn drop(&mut self) {
            // These calls fail only if the leader has ended. The other processes are killed when
            // `job` is dropped.
            let _ = self.leader.kill();
            let _ = self.leader.wait();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Read};
    use std::process::{Command, Stdio};
    use std::time::Duration;
    use std::{env, io, thread};

    use super::Group;

    /// How many more processes this one must start below itself.
    const GENERATIONS: &str = "PENGUIN_TEST_GENERATIONS";

    /// This program again, running only the test below.
    fn descendant(generations: u8) -> Command {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["dropping_a_group_ends_all_of_it", "--nocapture"]);
        command.env(GENERATIONS, generations.to_string());
        command
    }

    #[test]
    fn dropping_a_group_ends_all_of_it() {
        match env::var(GENERATIONS).as_deref() {
            Ok("1") => drop(descendant(0).status()),
            Ok(_) => {
                println!("\nwaiting");
                thread::sleep(Duration::from_secs(30));
                println!("survived");
            }
            Err(_) => {
                let mut group = Group::spawn(descendant(1).stdout(Stdio::piped())).unwrap();
                let mut output = BufReader::new(group.leader.stdout.take().unwrap());
                assert!(
                    output
                        .by_ref()
                        .lines()
                        .any(|line| line.unwrap() == "waiting")
                );
                drop(group);
                // The pipe ends when the last process that holds it has gone.
                assert!(!io::read_to_string(output).unwrap().contains("survived"));
            }
        }
    }

    #[cfg(windows)]
    #[test]
    fn windows_tells_what_a_group_has_used() {
        use crate::exam::grader::process::ending::Ending;
        use crate::exam::grader::process::job::Limits;

        let group = Group::spawn(descendant(0).stdout(Stdio::null())).unwrap();
        assert_eq!(group.passed_limit(Limits::TOOL), None);
        let no_time = Limits {
            cpu_seconds: 0,
            ..Limits::TOOL
        };
        assert_eq!(group.passed_limit(no_time), Some(Ending::OutOfCpu));
    }
}
